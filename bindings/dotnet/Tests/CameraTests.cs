using System.Numerics;
using static Jib2D.Tests.Check;

namespace Jib2D.Tests;

internal static class CameraTests
{
    private static readonly Vec2 Viewport = new(640, 480), Zero = new(0);
    private static readonly Rect[] Rooms = [new(0, 0, 640, 480), new(640, 0, 640, 480)];

    public static void AWatchTunesEachCameraOnceForEachSave()
    {
        string path = Path.GetTempFileName();
        File.WriteAllText(path, "{}");
        RigWatch watch = new(path) { Period = 0 };
        Camera[] cameras = [new(Viewport, watch.Rig), new(Viewport, watch.Rig)];
        foreach (int offset in (int[])[1, 2])
        {
            File.WriteAllText(path, $$"""{"offset": {{offset}}}""");
            That(cameras.All(camera => watch.Tune(camera) && camera.Rig.Offset.X == offset));
            That(!cameras.Any(watch.Tune));
        }
        File.Delete(path);
    }

    public static void ALockedCameraConvertsBothWays()
    {
        var camera = new Camera(Viewport, "locked");
        camera.Update(new Vector2(900, 40), 1.0 / 60);
        Equal(camera.View.WorldToScreen(new Vector2(910, 40)), new Vector2(330, 240));
        Equal(camera.View.ScreenToWorld(new Vec2(330, 240)), new Vec2(910, 40));
        Equal(camera.View.Visible, new Rect(580, -200, 640, 480));
    }

    public static void AVelocityOfZeroIsNotAnAbsentOne()
    {
        var camera = new Camera(Viewport, new Rig { Lead = { From = LeadSource.Velocity, Distance = new(500), Time = 1 } });
        camera.Update(Zero, 0);
        camera.Update(new Target { Position = new(20, 0) }, 0.5);
        Equal(camera.View.Position, new Vec2(60, 0));
        camera.Update(new Target { Position = new(40, 0), Velocity = Zero }, 0.5);
        Equal(camera.View.Position, new Vec2(40, 0));
    }

    public static void AGroupIsWeighted()
    {
        var camera = new Camera(Viewport, new Rig());
        Target[] group = [new(), new() { Position = new(400, 0) }];
        camera.Update(group, 0, [1, 3]);
        Equal(camera.View.Position, new Vec2(300, 0));
        Throws<ArgumentException>(() => camera.Update(group, 0, [1]));
    }

    private static Camera Directed(Level level, Vec2 target)
    {
        var camera = new Camera(Viewport, new Rig()) { Level = level };
        GC.Collect(2, GCCollectionMode.Aggressive, blocking: true, compacting: true);
        camera.Update(target, 0);
        return camera;
    }

    public static void EachPartOfALevelDirects()
    {
        Equal(Directed(new(rooms: Rooms), new(700, 10)).Live.Room, 1);
        Zone zone = new() { Region = Rooms[0], Rig = new Rig { Offset = new(5, 0) }, Zoom = 2 };
        Equal(Directed(new(zones: [zone]), new(9, 9)).View.Exact, new Pose(new(14, 9), 2, 0));
        Rail rail = new() { Points = [new(0, 50), new(1000, 50)] };
        Equal(Directed(new(rails: [rail]), new(500, 0)).View.Position, new Vec2(500, 50));
        Equal(Directed(new(cues: [new(new(40, 0), 50, 90, 0.5)]), Zero).View.Position, new Vec2(20, 0));
        Polygon cave = new() { Points = [Zero, new(2000, 0), new(2000, 900), new(0, 900)] };
        Equal(Math.Round(Directed(new(polygons: [cave]), new(5, 400)).View.Position.X), 320);
        Polygon bow = new() { Points = [Zero, new(900, 600), new(900, 0), new(0, 300)] };
        Equal(Throws<JibException>(() => _ = new Level(polygons: [cave, bow])).Message,
            "polygons[1] must not cross itself, as it does at (300, 200)");
        var error = Throws<JibException>(() => _ = new Level(rails: [rail, new() { Points = [] }]));
        That(error.Message.StartsWith("rails[1] ", StringComparison.Ordinal));
    }

    public static void DebugShapesShowTheRoom()
    {
        var shapes = new Shape[64];
        int count = Directed(new(rooms: Rooms), new(700, 10)).DebugShapes(shapes);
        That(shapes[..count].Any(shape => shape.Role == Role.Room && shape.Points[2] == new Vec2(1280, 480)));
        Equal(Jib.RoleName(Role.SafeZone), "safe zone");
    }

    public static void ShotsPlay()
    {
        var camera = new Camera(Viewport, new Rig());
        camera.Update(Zero, 0);
        camera.PlayShots([new() { Position = new(100, 0), Travel = 1, Hold = 1, Curve = ShotCurve.EaseIn }], 1);
        camera.Update(Zero, 1.5);
        Equal((camera.View.Position, camera.Live.Shot), (new Vec2(100, 0), 0));
    }

    public static void ACloneCarriesOnAsTheOriginalDoes()
    {
        Camera camera = Directed(new(rooms: Rooms), new(300, 10)), clone = camera.Clone();
        camera.Update(new Vec2(700, 10), 0.2);
        That(!clone.Bytes.SequenceEqual(camera.Bytes));
        clone.Update(new Vec2(700, 10), 0.2);
        That(clone.Bytes.SequenceEqual(camera.Bytes));
    }

    private static (Status, Action<Camera>)[] BadCalls(double bad) =>
    [
        (Status.BadTarget, c => c.Update(new Vec2(1, bad), 0.1)),
        (Status.BadTarget, c => c.Update(new Target { Velocity = new Vec2(1, bad) }, 0.1)),
        (Status.BadTarget, c => c.Update(new Target[2], 0.1, [1, bad])),
        (Status.BadDt, c => c.Update(Zero, bad)),
        (Status.BadDt, c => c.Update(-1)),
        (Status.BadViewport, c => c.SetViewport(new(bad, 1))),
        (Status.BadViewport, c => c.SetViewport(Zero)),
        (Status.BadBounds, c => c.SetBounds(new(bad, 0, 9, 9))),
        (Status.BadRig, c => c.SetRig(new Rig { Offset = new(bad) })),
        (Status.BadRig, c => c.Tune(default)),
        (Status.BadValue, c => c.PlayShots([new() { Hold = bad }], 1)),
        (Status.BadValue, c => c.PlayShots([new() { Curve = (ShotCurve)99 }], 1)),
        (Status.BadValue, c => c.Kick(Zero, new(bad))),
        (Status.BadValue, c => c.SetZoom(bad)),
        (Status.BadValue, c => c.SetZoomAt(2, new(bad))),
        (Status.BadValue, c => c.SetRotation(bad)),
        (Status.BadValue, c => c.AddTrauma(bad)),
        (Status.BadValue, c => c.SetLeadTimeScale(bad)),
        (Status.BadValue, c => c.SetStart(new(bad))),
        (Status.BadValue, c => c.Warp(new(bad))),
        (Status.BadValue, c => c.Peek(new(bad))),
        (Status.BadValue, c => c.Pan(new(bad))),
        (Status.BadValue, c => c.Drag(new(bad))),
        (Status.TooMany, c => c.Update(new Target[Jib.MaxTargets + 1], 0.1)),
        (Status.TooMany, c => c.PlayShots(new Shot[Jib.MaxShots + 1], 1)),
    ];

    public static void BadValuesThrowAndLeaveTheCameraByteForByte()
    {
        var camera = new Camera(Viewport, "platformer");
        for (int x = 0; x < 50; x++)
            camera.Update(new Vec2(4 * x, 0), 1.0 / 60);
        byte[] before = camera.Bytes.ToArray();
        double[] values = [double.NaN, double.PositiveInfinity, double.NegativeInfinity, 1e16];
        foreach (var (status, call) in values.SelectMany(BadCalls))
        {
            Equal(Throws<JibException>(() => call(camera)).Status, status);
            That(camera.Bytes.SequenceEqual(before));
        }
    }

    public static void AFrameMakesNoGarbage()
    {
        Camera camera = new(Viewport, "platformer"), directed = Directed(new(rooms: Rooms), Zero), saved = camera.Clone();
        var (points, indices, shapes) = (new Vector2[9], new int[9], new Shape[64]);
        var grid = new Grid { CellSize = new(16) };
        double[] weights = [1, 2];
        long Frame()
        {
            camera.Update(new Vector2(5, 5), 0.01);
            directed.Update([new(), new()], 0.01, weights);
            camera.AddTrauma(0.1);
            camera.Tune(camera.Rig);
            saved.CopyFrom(camera);
            View view = camera.View;
            view.PointsToScreen(points, points);
            _ = (view.WorldToScreen(Vector2.One), view.Affine.ToMatrix3x2(), view.CullPoints(points, indices));
            _ = (grid.Visible(view, 0, new Cells(0, 0, 9, 9)), directed.DebugShapes(shapes), camera.Scroll);
            return GC.GetAllocatedBytesForCurrentThread();
        }
        long first = Frame(), last = 0;
        for (int frame = 0; frame < 1000; frame++)
            last = Frame();
        Equal(last - first, 0);
    }
}

using System.Diagnostics;
using System.Globalization;
using static Jib2D.Tests.Check;

namespace Jib2D.Tests;

/// <summary>Vehicles, touch, cutscenes, rumble and wrapping, each replayed by the tool to the same bits.</summary>
internal static class MoveTests
{
    private delegate View Run(int frames, params Target[] targets);

    private static void Play(Action<Camera, Run> test)
    {
        string file = Path.GetTempFileName();
        Camera camera = new(new Vec2(640, 480), "locked");
        List<Vec2> taken = [];
        using (FileStream trace = File.Create(file))
        {
            camera.Record(trace);
            test(camera, (frames, targets) =>
            {
                for (int i = 0; i < frames; i++)
                {
                    camera.Update(targets, 1.0 / 60);
                    taken.Add(camera.View.Position);
                }
                return camera.View;
            });
            camera.StopRecording();
        }
        That(taken.SequenceEqual(Replayed(file)));
        File.Delete(file);
    }

    private static Vec2[] Replayed(string file)
    {
        using Process tool = Process.Start(new ProcessStartInfo("build/jib", ["run", file]) { RedirectStandardOutput = true })!;
        string[][] rows = [.. tool.StandardOutput.ReadToEnd().TrimEnd().Split('\n').Select(row => row.Split(','))];
        double Cell(string[] row, string name) => double.Parse(row[Array.IndexOf(rows[0], name)], CultureInfo.InvariantCulture);
        return [.. rows.Skip(1).Select(row => new Vec2(Cell(row, "draw_x"), Cell(row, "draw_y")))];
    }

    private static void Near(Vec2 actual, double x, double y) => Equal(new Vec2(Math.Round(actual.X, 6), Math.Round(actual.Y, 6)), new Vec2(x, y));

    private static Target At(double x, double y) => new() { Position = new(x, y) };

    public static void TheViewTurnsWithAHeading() => Play((camera, run) =>
    {
        camera.Tune(new Rig { Rotation = { Follow = RotationSource.Heading }, Offset = new(0, -110) });
        Near(run(2, new Target { Heading = 0 }).WorldToScreen(new Vec2(10, 0)), 320, 340);
        Near(run(2, new Target { Heading = 90 }).WorldToScreen(new Vec2(0, 10)), 320, 340);
    });

    public static void APinchHoldsBothPoints() => Play((camera, run) =>
    {
        Vec2 held = run(1).ScreenToWorld(new Vec2(400, 240));
        camera.Pinch(new(300, 240), new(400, 240), new(280, 200), new(420, 280), turns: true);
        Near(run(1).WorldToScreen(held), 420, 280);
    });

    public static void AReleasedDragGlidesUntilItIsGrabbed() => Play((camera, run) =>
    {
        for (int i = 0; i < 10; i++)
        {
            camera.Drag(new Vec2(-5, 0));
            run(1);
        }
        camera.Release();
        That(run(5).Position.X > 60);
        camera.Grab();
        Equal(run(1).Position, run(9).Position);
    });

    public static void AShotTurnsAndTracks() => Play((camera, run) =>
    {
        camera.PlayShots([new Shot { Position = new(500, 0), Hold = 5, Rotation = 30 }]);
        run(1, At(0, 0));
        camera.MoveShot(0, new Vec2(600, 50));
        Near(new(run(1, At(0, 0)).Position.X, camera.View.Rotation), 600, 30);
    });

    public static void RumbleAndAPunchLastUntilCleared() => Play((camera, run) =>
    {
        camera.SetRumble(0.5);
        run(120, At(0, 0));
        camera.Punch(0.1);
        Equal((run(3, At(0, 0)).Zoom > 1.02, camera.Trauma), (true, 0.5));
        camera.ClearShake();
        Equal((run(1, At(0, 0)).Zoom, camera.Trauma), (1, 0));
    });

    public static void AWorldWrapsAndHasEdgesOnTheOtherAxis() => Play((camera, run) =>
    {
        camera.SetBounds(new Rect(0, 0, 2000, 900));
        camera.SetWrap(new Vec2(2000, 0));
        run(1, At(1990, 10));
        Equal(camera.NearestCopy(new Vec2(20, 5)), new Vec2(2020, 5));
        That(camera.Edges() is { Left: false, Right: false, Top: true, Bottom: false });
        Equal(run(1, At(5, 10)).Position, new Vec2(5, 240));
    });
}

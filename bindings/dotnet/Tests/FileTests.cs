using System.Text;
using static Jib2D.Tests.Check;

namespace Jib2D.Tests;

internal static class FileTests
{
    public static void ALevelsJsonDirectsTheCamera()
    {
        Map map = Map.Parse("""
            {"bounds": [0, 0, 4000, 900], "start": [5, 6], "rooms": [{"name": "höhle", "rect": [0, 0, 1000, 480]}],
             "zones": [{"name": "boss", "region": [900, 0, 100, 480], "zoom": 2}]}
            """);
        Equal((map.Bounds, map.Start), (new Rect(0, 0, 4000, 900), new Vec2(5, 6)));
        Equal((map.RoomNames[0], map.ZoneNames[0]), ("höhle", "boss"));
        Camera camera = new(new Vec2(640, 480), "locked") { Level = map.Level };
        GC.Collect();
        GC.WaitForPendingFinalizers();
        camera.Update(new Vec2(990, 240), 0);
        Equal(camera.View.Position, new Vec2(840, 240));
    }

    public static void AnEditorsFileIsNeverAnEmptyLevel()
    {
        That(Throws<JibException>(() => Map.Parse("""{"layers": [], "tilesets": []}""")).Message.Contains("is a Tiled file"));
        That(Throws<NotSupportedException>(() => Map.Load("cave.tmx")).Message.Contains("Jib2D.Maps"));
    }

    public static void ARecordingStopsAtARollbackAndTheCameraGoesOn()
    {
        Camera camera = new(new Vec2(640, 480), "locked");
        MemoryStream trace = new();
        camera.Record(trace);
        camera.Update(new Vec2(1, 2), 0.5);
        Camera saved = camera.Clone();
        for (int i = 0; i < 1000; i++)
            camera.Drag(new Vec2(1, 0));
        camera.Update(new Vec2(3, 4), 0.5);
        Equal(camera.RecordingError, null);
        camera.CopyFrom(saved);
        camera.Update(new Vec2(7, 8), 0.5);
        That(camera.RecordingError!.Contains("saved state"));
        Equal(camera.View.Position, new Vec2(7, 8));
        string[] lines = Encoding.UTF8.GetString(trace.ToArray()).TrimEnd().Split('\n');
        Equal(lines.Length, 1002);
        That(lines[^1].StartsWith("1,3,4,", StringComparison.Ordinal));
        That(Throws<JibException>(() => camera.Record(new MemoryStream())).Message.Contains("first update"));
    }

    public static void AWatchKeepsTheLastGoodRig()
    {
        string path = Path.GetTempFileName();
        File.WriteAllText(path, """{"offset": 1}""");
        RigWatch watch = new(path) { Period = 0 };
        Camera camera = new(new Vec2(640, 480), watch.Rig);
        That(!watch.Tune(camera));
        File.WriteAllText(path, """{"offset": 2}""");
        That(watch.Tune(camera));
        File.WriteAllText(path, """{"offset": """);
        That(!watch.Tune(camera) && !watch.Tune(camera) && watch.Error is not null);
        File.Delete(path);
        That(!watch.Tune(camera));
        Equal((camera.Rig.Offset.X, watch.Rig.Offset.X), (2, 2));
    }
}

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
    }

    public static void ALateStartKeepsTheLastRunAndRefusesASecondCamera()
    {
        string folder = Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), Path.GetRandomFileName())).FullName;
        string path = Path.Combine(folder, "läuf.csv");
        Camera camera = new(new Vec2(640, 480), "locked");
        for (int x = 1; x <= 2; x++)
        {
            camera.Update(new Vec2(0, 0), 0.5);
            camera.Record(path);
            That(Throws<IOException>(() => new Camera(new Vec2(9, 9)).Record(path)).Message.Contains("another camera"));
            camera.Update(new Vec2(x, 4), 0.5);
            That(File.ReadAllLines(path)[^1].StartsWith($"0.5,{x},4,", StringComparison.Ordinal));
            camera.StopRecording();
        }
        That(File.ReadAllLines(Path.Combine(folder, "läuf.1.csv"))[^1].StartsWith("0.5,1,4,", StringComparison.Ordinal));
        Directory.Delete(folder, true);
    }

    /// <summary>Takes what it has room for, as a disk does.</summary>
    private sealed class SmallDisk(int room) : MemoryStream
    {
        public override void Write(byte[] buffer, int offset, int count)
        {
            int taken = Math.Min(count, room - (int)Length);
            base.Write(buffer, offset, taken);
            if (taken < count)
                throw new IOException("the disk is full");
        }
    }

    public static void AFullDiskLeavesWholeRowsAndTheCameraGoesOn()
    {
        SmallDisk disk = new(5003);
        Action<Camera>[] starts =
        [
            it => it.Record(disk),
            it => it.Record(new BufferedStream(new SmallDisk(5003))),
            it => it.Record("/dev/full"),
        ];
        foreach (Action<Camera> start in starts)
        {
            Camera camera = new(new Vec2(640, 480), "locked");
            start(camera);
            for (int x = 0; x <= 500; x++)
                camera.Update(new Vec2(x, 4567), 0.5);
            That(camera.RecordingError!.Contains("cannot write"));
            Equal(camera.View.Position, new Vec2(500, 4567));
        }
        That(Encoding.UTF8.GetString(disk.ToArray()).EndsWith(",4567\n", StringComparison.Ordinal));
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

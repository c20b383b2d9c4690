using System.Diagnostics;
using System.Globalization;
using static Jib2D.Tests.Check;

namespace Jib2D.Tests;

/// <summary>Plays with a recorded camera, which the tool must replay to the same bits.</summary>
internal static class Recorded
{
    public delegate View Run(int frames, params Target[] targets);

    public static void Play(Action<Camera, Run> test)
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

    public static void Near(Vec2 actual, double x, double y) => Equal(new Vec2(Math.Round(actual.X, 6), Math.Round(actual.Y, 6)), new Vec2(x, y));

    public static Target At(double x, double y) => new() { Position = new(x, y) };
}

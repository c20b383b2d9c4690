// Prints this package's rows of `make bench`. Usage: Bench PATH_FILE LAP_LIBRARY
using System.Diagnostics;
using System.Numerics;
using System.Runtime.InteropServices;
using System.Text.Json;
using Jib2D;

Frame[] path = MemoryMarshal.Cast<byte, Frame>(File.ReadAllBytes(args[0])).ToArray();
var lapInC = Marshal.GetDelegateForFunctionPointer<NativeLap>(NativeLibrary.GetExport(NativeLibrary.Load(args[1]), "lap"));
if (lapInC(ref path[0], path.Length) != Lap(path))
    throw new InvalidOperationException("C and C# took different paths.");

View view = new Camera(new Vec2(640, 480)).View;
Vector2[] points = [.. Enumerable.Range(0, 100_000).Select(i => new Vector2(i * 7919 % 4000, i % 2000))];
var output = new Vector2[points.Length];
(string Name, Action Run, int Operations)[] sides =
[
    ("update-c-beside-csharp", () => lapInC(ref path[0], path.Length), path.Length),
    ("update-csharp", () => Lap(path), path.Length),
    ("point-csharp", () => OneByOne(view, points.AsSpan(0, 4096), output), 4096),
    ("batch-100-csharp", () => view.PointsToScreen(points.AsSpan(0, 100), output), 100),
    ("batch-100000-csharp", () => view.PointsToScreen(points, output), points.Length),
    .. Calls().Select(call => ($"call-{call.Name}-csharp", call.Run, 1)),
];

var nanoseconds = sides.ToDictionary(side => side.Name, _ => double.MaxValue);
for (int round = 0; round < 1500; round++)
    foreach (var (name, run, operations) in sides)
    {
        int runs = 1 + (4095 / operations);
        long start = Stopwatch.GetTimestamp();
        for (int i = 0; i < runs; i++)
            run();
        double each = (Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency / runs / operations;
        nanoseconds[name] = Math.Min(nanoseconds[name], each);
    }

Dictionary<string, double> ratios = new() { ["update-csharp-vs-c"] = nanoseconds["update-csharp"] / nanoseconds["update-c-beside-csharp"] };
Console.WriteLine(JsonSerializer.Serialize(new { ratios, nanoseconds }));

static double Lap(Frame[] path)
{
    var camera = new Camera(new Vec2(640, 480), "smooth-deadzone");
    camera.SetBounds(new Rect(0, 0, 4000, 2000));
    double sum = 0;
    foreach (Frame frame in path)
    {
        camera.Update(frame.Position, frame.Dt);
        sum += camera.View.Position.X;
    }
    return sum;
}

// The queries go to a camera that has just entered a zone, so it has an event to report.
static (string Name, Action Run)[] Calls()
{
    var camera = new Camera(new Vec2(640, 480), "platformer");
    var asked = new Camera(new Vec2(640, 480), "platformer");
    asked.Level = Map.Parse("""{"zones": [{"name": "water", "region": [0, 0, 4000, 2000]}]}""").Level;
    asked.Update(new Vec2(500, 500), 1.0 / 60);
    Pose pose = asked.View.Exact;
    return
    [
        ("set-insets", () => camera.SetInsets(bottom: 140)),
        ("set-time-scale", () => camera.SetTimeScale(0.5)),
        ("set-gravity", () => camera.SetGravity(new Vec2(0, -1))),
        ("set-comfort", () => camera.SetComfort(shake: 0.5)),
        ("zoom-to", () => camera.ZoomTo(2, 0.5)),
        ("shake", () => camera.Shake(6, 0.3)),
        ("continue-shots", () => camera.ContinueShots()),
        ("restore", () => camera.Restore(pose)),
        ("restart", () => camera.Restart()),
        ("insets", () => _ = asked.Insets),
        ("comfort", () => _ = asked.Comfort),
        ("events", () => asked.GetEvents()),
        ("in-zone", () => asked.InZone("water")),
        ("filled-area", () => _ = asked.FilledArea),
        ("preset-for", () => Rig.PresetFor("platformer", view: new(1920, 1080), runSpeed: 700)),
    ];
}

static void OneByOne(in View view, ReadOnlySpan<Vector2> points, Span<Vector2> output)
{
    for (int i = 0; i < points.Length; i++)
        output[i] = view.WorldToScreen(points[i]);
}

internal readonly record struct Frame(Vec2 Position, double Dt);

internal delegate double NativeLap(ref Frame first, int count);

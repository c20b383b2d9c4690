using System.Text.Json;
using System.Text.Json.Nodes;
using static Jib2D.Tests.Replay;

namespace Jib2D.Tests;

/// <summary>The answer to the question "story" of tests/bindings/test_agreement.py.</summary>
internal static class Story
{
    private static readonly JsonSerializerOptions AnyCase = new() { PropertyNameCaseInsensitive = true };

    private static readonly Dictionary<string, Action<Camera, JsonNode>> Commands = new()
    {
        ["zone_on"] = (camera, name) => camera.SwitchZone((string)name!),
        ["zone_off"] = (camera, name) => camera.SwitchZone((string)name!, false),
        ["insets"] = (camera, named) => camera.SetInsets(top: (double?)named["top"] ?? 0, bottom: (double?)named["bottom"] ?? 0),
        ["comfort"] = (camera, named) => camera.SetComfort(shake: (double?)named["shake"], lead: (double?)named["lead"]),
        ["shake"] = (camera, pair) => camera.Shake((double)pair[0]!, (double)pair[1]!),
        ["time_scale"] = (camera, scale) => camera.SetTimeScale((double)scale),
        ["gravity"] = (camera, pair) => camera.SetGravity(Pair(pair)!.Value),
        ["zoom_to"] = (camera, pair) => camera.ZoomTo((double)pair[0]!, (double)pair[1]!),
        ["shot"] = (camera, shot) => camera.PlayShots(
            [new() { Position = Pair(shot["position"])!.Value, Travel = (double)shot["travel"]!, Waits = (bool)shot["waits"]! }]),
        ["continue_shots"] = (camera, _) => camera.ContinueShots(),
        ["restart"] = (camera, _) => camera.Restart(),
        ["restore"] = (camera, pose) => camera.Restore(pose.Deserialize<Pose>(AnyCase)),
    };

    public static object?[][] Tell(JsonNode story)
    {
        Camera camera = new(new Vec2(640, 480), "platformer") { Level = Map.Parse((string)story["level"]!).Level };
        camera.Record((string)story["record"]!);
        object?[][] told = [.. story["frames"]!.AsArray().Select(frame => Step(camera, frame!))];
        camera.StopRecording();
        return told;
    }

    private static object?[] Step(Camera camera, JsonNode frame)
    {
        foreach (var (name, command) in Commands)
            if (frame[name] is { } value)
                command(camera, value);
        JsonNode given = frame["target"]!;
        Target target = new()
        {
            Position = new((double)given["x"]!, (double)given["y"]!),
            Grounded = (bool)given["grounded"]!,
            GroundVelocity = Pair(given["ground_velocity"])!.Value,
        };
        camera.Update(target, (double)frame["dt"]!);
        var (area, live) = (camera.FilledArea, camera.Live);
        double[] filled = [area.X, area.Y, area.Width, area.Height];
        return [.. Outputs(camera.View), filled, camera.GetEvents().Select(Plain), live.ZoneName, live.Waiting, live.AtRest, camera.InZone("water")];
    }

    private static object?[] Plain(CameraEvent each) =>
        [JsonNamingPolicy.SnakeCaseLower.ConvertName(each.Kind.ToString()), each.Index < 0 ? null : each.Index, each.Name];
}

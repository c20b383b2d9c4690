using System.Text.Json;
using System.Text.Json.Nodes;

namespace Jib2D.Tests;

/// <summary>C#'s side of tests/bindings/test_agreement.py, which describes the questions.</summary>
internal static class Replay
{
    public static string Answer(string question, string input) => JsonSerializer.Serialize(
        JsonNode.Parse(input)!.AsArray().Select(item => question switch
        {
            "rigs" => Rewrite((string)item!),
            "story" => Story.Tell(item!),
            _ => (object?)Play(item!),
        }));

    private static JsonNode? Rewrite(string text)
    {
        try
        {
            return JsonNode.Parse(Rig.Parse(text).ToJson());
        }
        catch (Exception error) when (error is JibException or JsonException)
        {
            return null;
        }
    }

    public static Vec2? Pair(JsonNode? json) => json is null ? null : new Vec2((double)json[0]!, (double)json[1]!);

    private static Rect Box(JsonNode? json) => new((double)json![0]!, (double)json[1]!, (double)json[2]!, (double)json[3]!);

    private static Target Member(JsonNode? json) => new()
    {
        Position = Pair(json!["position"])!.Value,
        Size = Pair(json["size"]) ?? default,
        Velocity = Pair(json["velocity"]),
        Input = Pair(json["input"]) ?? default,
        Facing = (int?)json["facing"] ?? 0,
        Grounded = (bool?)json["grounded"] ?? false,
    };

    private static double[][] Play(JsonNode run)
    {
        Rig[] rigs = [.. run["rigs"]!.AsArray().Select(rig => rig is JsonObject ? Rig.Parse(rig.ToJsonString()) : Rig.Preset((string)rig!))];
        var camera = new Camera(Pair(run["view"])!.Value, rigs[0]);
        if (run["bounds"] is { } bounds)
            camera.SetBounds(Box(bounds));
        if (run["rooms"] is JsonArray { Count: > 0 } rooms)
            camera.Level = new Level([.. rooms.Select(Box)]);
        return [.. run["frames"]!.AsArray().Select(frame => Step(camera, rigs, frame!))];
    }

    private static double[] Step(Camera camera, Rig[] rigs, JsonNode frame)
    {
        Command(camera, rigs, frame);
        Target[] targets = [.. frame["targets"]!.AsArray().Select(Member)];
        if (targets is [Target one])
            camera.Update(one, (double)frame["dt"]!);
        else
            camera.Update(targets, (double)frame["dt"]!);
        return Outputs(camera.View);
    }

    public static double[] Outputs(View view)
    {
        var (exact, drawn) = (view.Exact, view.Position);
        return [exact.Position.X, exact.Position.Y, exact.Zoom, exact.Rotation, drawn.X, drawn.Y];
    }

    private static void Command(Camera camera, Rig[] rigs, JsonNode frame)
    {
        if (frame["rig"] is { } rig)
            camera.SetRig(rigs[(int)rig]);
        if (frame["zoom"] is { } zoom)
            camera.SetZoom((double)zoom);
        if (frame["rotation"] is { } rotation)
            camera.SetRotation((double)rotation);
        if (frame["trauma"] is { } trauma)
            camera.AddTrauma((double)trauma);
        if (frame["cut"] is not null)
            camera.Cut();
        if (Pair(frame["warp"]) is { } warp)
            camera.Warp(warp);
    }
}

using System.Text.Json;
using System.Text.Json.Nodes;

namespace Jib2D;

/// <summary>Rig files, key by key through the parameter table.</summary>
internal static class RigJson
{
    private static readonly JsonSerializerOptions Indented = new() { WriteIndented = true };
    private static readonly HashSet<string> Groups = [.. Param.All.SelectMany(param => param.Key.Split('.')[..^1])];

    public static Rig Read(string json)
    {
        using var document = JsonDocument.Parse(json.TrimStart('\uFEFF'));
        JsonElement root = document.RootElement;
        Require(root.ValueKind == JsonValueKind.Object, "a rig is one JSON object");
        bool hasVersion = root.TryGetProperty("version", out JsonElement version);
        Require(!hasVersion || Number(version) == Jib.RigVersion, $"version must be the number {Jib.RigVersion}");
        Rig rig = new();
        HashSet<string> seen = [];
        foreach (var (key, value) in root.EnumerateObject().SelectMany(Flatten))
        {
            Require(seen.Add(key), $"{key} is given twice");
            if (key == "$schema")
                Require(value.ValueKind == JsonValueKind.String, "$schema must be text");
            else if (key != "version")
                rig.Set(key, FromJson(Param.Find(key), value));
        }
        rig.Validate();
        return rig;
    }

    public static string Write(in Rig rig)
    {
        rig.Validate();
        JsonObject root = new() { ["version"] = Jib.RigVersion };
        foreach (Param param in Param.All)
        {
            if (rig.Get(param.Key) is not { } value || value == param.Default)
                continue;
            string[] names = param.Key.Split('.');
            JsonNode parent = names.Length > 1 ? root[names[0]] ??= new JsonObject() : root;
            parent[names[^1]] = ToJson(param, value);
        }
        return root.ToJsonString(Indented);
    }

    private static void Require(bool holds, string rule)
    {
        if (!holds)
            throw new JibException(Status.BadRig, rule);
    }

    private static IEnumerable<(string Key, JsonElement Value)> Flatten(JsonProperty member)
    {
        if (!Groups.Contains(member.Name))
            return [(member.Name, member.Value)];
        Require(member.Value.ValueKind == JsonValueKind.Object, $"{member.Name} must be an object of keys");
        return member.Value.EnumerateObject().Select(inner => ($"{member.Name}.{inner.Name}", inner.Value));
    }

    private static double Number(JsonElement json) =>
        json.ValueKind == JsonValueKind.Number && json.TryGetDouble(out double number) && number != Jib.Off ? number : double.NaN;

    /// <summary>A value of the wrong type comes out as one that the key's rule refuses.</summary>
    private static Vec2? FromJson(Param param, JsonElement json) => (param.Type, json.ValueKind) switch
    {
        (_, JsonValueKind.Null) => null,
        (ParamType.Bool, JsonValueKind.True or JsonValueKind.False) => new Vec2(json.GetBoolean() ? 1 : 0),
        (ParamType.Choice, JsonValueKind.String) => new Vec2(Array.IndexOf(param.Choices, json.GetString())),
        (ParamType.Pair, JsonValueKind.Array) when json.GetArrayLength() == 2 => new Vec2(Number(json[0]), Number(json[1])),
        (ParamType.Bool or ParamType.Choice, _) => new Vec2(double.NaN),
        _ => new Vec2(Number(json)),
    };

    private static JsonNode ToJson(Param param, Vec2 value) => param.Type switch
    {
        ParamType.Bool => value.X != 0,
        ParamType.Choice => param.Choices[(int)value.X],
        ParamType.Pair when value.X != value.Y => new JsonArray(value.X, value.Y),
        _ => value.X,
    };
}

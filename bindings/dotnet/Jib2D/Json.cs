#if NET
using System.Text.Json;

namespace Jib2D;

internal static class Json
{
    /// <summary>Those of an object, and of the objects in it; null for any other value.</summary>
    public static List<JsonMember>? Members(string json)
    {
        using var document = JsonDocument.Parse(json);
        return document.RootElement.ValueKind == JsonValueKind.Object ? [.. Of(document.RootElement, null)] : null;
    }

    private static IEnumerable<JsonMember> Of(JsonElement parent, string? group) => parent.EnumerateObject().SelectMany(
        each => (group is null && each.Value.ValueKind == JsonValueKind.Object ? Of(each.Value, each.Name) : [])
            .Prepend(Describe(new(group, each.Name, ValueKind.Other, each.Value.GetRawText()), each.Value)));

    private static JsonMember Describe(JsonMember member, JsonElement json) => json.ValueKind switch
    {
        JsonValueKind.Null => member with { Kind = ValueKind.Null },
        JsonValueKind.Object => member with { Kind = ValueKind.Object },
        JsonValueKind.String => member with { Kind = ValueKind.Text, Text = json.GetString()! },
        JsonValueKind.Number => member with { Kind = ValueKind.Number, Number = new(Number(json)) },
        JsonValueKind.True or JsonValueKind.False => member with { Kind = ValueKind.Bool, Number = new(json.GetBoolean() ? 1 : 0) },
        _ when json.GetArrayLength() == 2 => member with { Kind = ValueKind.Pair, Number = new(Number(json[0]), Number(json[1])) },
        _ => member,
    };

    private static double Number(JsonElement json) =>
        json.ValueKind == JsonValueKind.Number && json.TryGetDouble(out double number) ? number : double.NaN;
}
#endif

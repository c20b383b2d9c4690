#if !NET
using System.Globalization;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Xml;
using System.Xml.Linq;

namespace Jib2D;

/// <summary>.NET Standard has no System.Text.Json. The parser that it has shows JSON as XML.</summary>
internal static class Json
{
    /// <summary>Those of an object, and of the objects in it; null for any other value.</summary>
    public static List<JsonMember>? Members(string json)
    {
        try
        {
            // Wrapped, as this parser overlooks a missing last brace.
            byte[] bytes = Encoding.UTF8.GetBytes($"{{\"rig\":{json}\n,\"end\":0}}");
            using var reader = JsonReaderWriterFactory.CreateJsonReader(bytes, new XmlDictionaryReaderQuotas { MaxStringContentLength = int.MaxValue });
            XElement[] values = [.. XElement.Load(reader).Elements()];
            bool isOneObject = values.Length == 2 && TypeOf(values[0]) == "object" && json.TrimEnd().EndsWith('}');
            return isOneObject ? [.. Of(values[0], null)] : null;
        }
        catch (Exception error) when (error is XmlException or FormatException)
        {
            throw new JibException(Status.BadRig, $"not valid JSON: {error.Message}");
        }
    }

    private static string? TypeOf(XElement json) => (string?)json.Attribute("type");

    private static string NameOf(XElement json) => (string?)json.Attribute("item") ?? json.Name.LocalName;

    private static IEnumerable<JsonMember> Of(XElement parent, string? group) => parent.Elements().SelectMany(
        each => (group is null && TypeOf(each) == "object" ? Of(each, NameOf(each)) : [])
            .Prepend(Describe(new(group, NameOf(each), ValueKind.Other, each.Value), each)));

    private static JsonMember Describe(JsonMember member, XElement json) => TypeOf(json) switch
    {
        "null" => member with { Kind = ValueKind.Null, Text = "null" },
        "object" => member with { Kind = ValueKind.Object, Text = "an object" },
        "string" => member with { Kind = ValueKind.Text },
        "number" => member with { Kind = ValueKind.Number, Number = new(Number(json)) },
        "boolean" => member with { Kind = ValueKind.Bool, Number = new(json.Value.Trim() == "true" ? 1 : 0) },
        _ => DescribeArray(member, [.. json.Elements()]),
    };

    private static JsonMember DescribeArray(JsonMember member, XElement[] items) => member with
    {
        Kind = items.Length == 2 ? ValueKind.Pair : ValueKind.Other,
        Number = items.Length == 2 ? new(Number(items[0]), Number(items[1])) : default,
        Text = $"[{string.Join(", ", items.Select(item => item.Value))}]",
    };

    private static double Number(XElement json) =>
        TypeOf(json) == "number" && double.TryParse(json.Value, NumberStyles.Float, CultureInfo.InvariantCulture, out double number)
            ? number
            : double.NaN;
}
#endif

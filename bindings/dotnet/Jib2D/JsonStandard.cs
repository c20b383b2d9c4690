#if !NET
using System.Globalization;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Text.RegularExpressions;
using System.Xml;
using System.Xml.Linq;

namespace Jib2D;

/// <summary>.NET Standard has no System.Text.Json. The parser that it has shows JSON as XML.</summary>
internal static class Json
{
    private const int MostDepth = 64; // as in System.Text.Json

    /// <summary>Those of an object, and of the objects in it; null for any other value.</summary>
    public static List<JsonMember>? Members(string json)
    {
        if (!IsStrict(json))
            throw new JibException(Status.BadRig, "not valid JSON: look for a comma, quote or bracket that is missing or left over");
        try
        {
            using var reader = JsonReaderWriterFactory.CreateJsonReader(Encoding.UTF8.GetBytes(json), new XmlDictionaryReaderQuotas { MaxStringContentLength = int.MaxValue });
            var root = XElement.Load(reader);
            return TypeOf(root) == "object" ? [.. Of(root, null)] : null;
        }
        catch (Exception error) when (error is XmlException or FormatException)
        {
            throw new JibException(Status.BadRig, $"not valid JSON: {error.Message}");
        }
    }

    /// <summary>
    /// That parser overlooks trailing commas, missing braces and more. So each string becomes " and each
    /// other value 0, and then each array and object 0, from the inside out. JSON ends as one of them.
    /// </summary>
    private static bool IsStrict(string json)
    {
        string shape = Regex.Replace(
            json,
            """("(?>[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*")|(-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?|true|false|null)|([][{}:,])|([ \t\r\n]+)|.""",
            token => token.Groups[1].Success ? "\"" : token.Groups[2].Success ? "0" : token.Groups[3].Success ? token.Value : token.Groups[4].Success ? "" : "?");
        for (int depth = 0; depth < MostDepth && shape.Length > 1; depth++)
            shape = Regex.Replace(shape, """\[(["0](,["0])*)?\]|\{(":["0](,":["0])*)?\}""", "0");
        return shape is "0" or "\"";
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

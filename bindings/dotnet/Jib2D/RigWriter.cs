using System.Globalization;

namespace Jib2D;

/// <summary>A rig file's text. Its keys and choices are plain words, which need no escapes.</summary>
internal static class RigWriter
{
    public static string Write(Rig rig)
    {
        rig.Validate();
        var groups = Param.All.Where(param => rig.Get(param.Key) != param.Default).GroupBy(param => param.Key.Split('.')[0]);
        var members = groups.Select(group => group.First().Key == group.Key
            ? Member(rig, group.First())
            : $"\"{group.Key}\": {Braced(group.Select(param => Member(rig, param)), "  ")}");
        return Braced(members.Prepend($"\"version\": {Jib.RigVersion}"), "");
    }

    private static string Braced(IEnumerable<string> members, string indent) =>
        $"{{\n{string.Join(",\n", members.Select(member => $"{indent}  {member}"))}\n{indent}}}";

    private static string Member(Rig rig, Param param) => $"\"{param.Key.Split('.')[^1]}\": {Spelt(param, rig.Get(param.Key)!.Value)}";

    private static string Spelt(Param param, Vec2 value) => param.Type switch
    {
        ParamType.Bool => value.X != 0 ? "true" : "false",
        ParamType.Choice => $"\"{param.Choices[(int)value.X]}\"",
        ParamType.Pair when value.X != value.Y => $"[{Spelt(value.X)}, {Spelt(value.Y)}]",
        _ => Spelt(value.X),
    };

    private static string Spelt(double number) => number.ToString("R", CultureInfo.InvariantCulture);
}

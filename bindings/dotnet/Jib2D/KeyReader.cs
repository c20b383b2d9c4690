namespace Jib2D;

/// <summary>One member of a rig file, as it was parsed. Text is its letters, or else how to show it.</summary>
internal readonly record struct JsonMember(string? Group, string Name, ValueKind Kind, string Text, Vec2 Number = default);

/// <summary>Hands members to the library, which decides what they mean.</summary>
internal static unsafe class KeyReader
{
    /// <summary>Lays the keys over <paramref name="rig"/>, unless that is null.</summary>
    public static Patch Read(string json, Rig* rig)
    {
        NativeRigReader reader = default;
        List<JsonMember> members = Json.Members(json.TrimStart('\uFEFF'))
            ?? throw new JibException(Status.BadRig, "not a rig file: a rig is one JSON object");
        foreach (JsonMember member in members)
            fixed (byte* group = member.Group is null ? null : Text.Encode(member.Group))
            fixed (byte* name = Text.Encode(member.Name), text = Text.Encode(member.Text))
            {
                NativeValue value = new() { Kind = member.Kind, Number = member.Number, Text = text };
                Native.jib_rig_reader_add(&reader, group, name, &value);
            }
        Check(Native.jib_rig_reader_finish(&reader, rig), &reader.Error);
        return reader.Patch;
    }

    /// <summary>Sets one key, and does not check it against the others.</summary>
    public static void Set(JsonMember member, Rig* rig)
    {
        Patch patch = default;
        NativeKeyError error;
        fixed (byte* name = Text.Encode(member.Name), text = Text.Encode(member.Text))
        {
            NativeValue value = new() { Kind = member.Kind, Number = member.Number, Text = text };
            Check(Native.jib_patch_set(&patch, name, &value, &error), &error);
        }
        Native.jib_patch_apply(&patch, rig);
    }

    private static void Check(Status status, NativeKeyError* error)
    {
        if (status != Status.Ok)
            throw new JibException(status, Text.Read(error->Text));
    }
}

/// <summary>Some keys, to lay over any rig.</summary>
public unsafe partial struct Patch
{
    /// <summary>Reads text in the shape of a rig file.</summary>
    public static Patch Parse(string json) => KeyReader.Read(json, null);
}

using System.Globalization;

namespace Jib2D;

/// <summary>A camera's settings, named as the keys of a rig file. An optional key is null when it is off.</summary>
public unsafe partial record struct Rig
{
    /// <summary>Every key at its default: a camera locked to its target. <c>default(Rig)</c> is not valid.</summary>
    public Rig() => this = Native.jib_rig_default();

    /// <summary>Each preset's name, and a line on what it is for.</summary>
    public static IReadOnlyDictionary<string, string> Presets { get; } =
        Enumerable.Range(0, Native.jib_preset_count()).ToDictionary(
            index => Text.Read(Native.jib_preset_name(index)),
            index => Text.Read(Native.jib_preset_help(index)));

    public static Rig Preset(string name)
    {
        if (!Presets.ContainsKey(name))
            throw new JibException(Status.UnknownPreset, $"no preset is named \"{name}\"; there are {string.Join(", ", Presets.Keys)}");
        fixed (byte* text = Text.Encode(name))
            return Native.jib_preset(text);
    }

    /// <summary>A preset, adapted to what you know of your game. Any value left out follows the others.</summary>
    public static Rig PresetFor(
        string name,
        Vec2 view = default,
        Vec2 body = default,
        double runSpeed = 0,
        double jumpHeight = 0,
        double fallSpeed = 0,
        double unitsPerPixel = 0)
    {
        _ = Preset(name); // throws with the presets' names
        Game game = new() { View = view, Body = body, RunSpeed = runSpeed, JumpHeight = jumpHeight, FallSpeed = fallSpeed, UnitsPerPixel = unitsPerPixel };
        NativeProblem problem;
        fixed (byte* text = Text.Encode(name))
        {
            Status status = Native.jib_preset_check(text, &game, &problem);
            if (status == Status.Ok)
                return Native.jib_preset_for(text, &game);
            string[] words = Text.Read(problem.Key).Split('_');
            string argument = words[0] + string.Concat(words.Skip(1).Select(word => char.ToUpperInvariant(word[0]) + word[1..]));
            throw new JibException(status, $"{argument} {Text.Read(problem.Rule)}");
        }
    }

    /// <summary>Reads the text of a rig file.</summary>
    public static Rig Parse(string json) => new Rig().With(json);

    /// <summary>A copy with the keys of a rig file's text laid over it.</summary>
    public readonly Rig With(string json)
    {
        Rig changed = this;
        KeyReader.Read(json, &changed);
        return changed;
    }

    /// <summary>A copy with one key changed, by its dotted name. A pair takes it on both axes.</summary>
    public readonly Rig With(string key, double value)
    {
        Rig changed = this;
        KeyReader.Set(new JsonMember(null, key, ValueKind.Number, value.ToString(CultureInfo.InvariantCulture), new(value)), &changed);
        return changed;
    }

    /// <summary>The text of a rig file, with the keys that differ from their defaults.</summary>
    public readonly string ToJson() => RigWriter.Write(this);

    /// <summary>A key by its dotted name. All but pairs use X alone: a bool as 0 or 1, a choice as its index.</summary>
    public readonly Vec2? Get(string key)
    {
        Vec2 value;
        fixed (Rig* rig = &this)
        fixed (byte* text = Text.Encode(Param.Find(key).Key))
            JibException.Check(Native.jib_rig_get(rig, text, &value));
        return UnlessOff(value);
    }

    /// <summary>Keys that depend on each other may be set in any order: <see cref="Validate"/> checks the whole.</summary>
    public void Set(string key, Vec2? value)
    {
        fixed (Rig* rig = &this)
        fixed (byte* text = Text.Encode(key))
            if (Native.jib_rig_set(rig, text, value ?? new Vec2(Jib.Off)) != Status.Ok)
                throw Param.Find(key).Refusal();
    }

    /// <summary>A copy with world lengths times <paramref name="world"/>, and screen pixels times <paramref name="screen"/>.</summary>
    public readonly Rig Scaled(double world, double screen) => Jib.RigScale(this, world, screen);

    /// <summary>Throws with the key at fault, and what it allows.</summary>
    public readonly void Validate()
    {
        if (version == 0)
            throw new JibException(Status.BadRig, "default(Rig) is not valid: start from new Rig() or Rig.Preset()");
        NativeProblem problem;
        fixed (Rig* rig = &this)
            JibException.Check(Native.jib_rig_validate(rig, &problem), problem);
    }

    internal static Vec2? UnlessOff(Vec2 value) => value.X == Jib.Off ? null : value;
}

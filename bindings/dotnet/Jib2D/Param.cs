namespace Jib2D;

/// <summary>A row of the parameter table: enough to build a slider from. A value travels as for <see cref="Rig.Get"/>.</summary>
public sealed unsafe class Param
{
    private readonly NativeParam* row; // static in the library

    private Param(NativeParam* row) => this.row = row;

    /// <summary>Every rig key, in pipeline order.</summary>
    public static IReadOnlyList<Param> All { get; } =
        [.. Enumerable.Range(0, Native.jib_param_count()).Select(index => new Param(Native.jib_param_at(index)))];

    public string Key => Text.Read(row->Key);
    public string Stage => Text.Read(row->Stage);
    public string Help => Text.Read(row->Help);

    /// <summary>What is allowed, in words: "must be from 0 to 1e9".</summary>
    public string Rule => Text.Read(row->Rule);
    public ParamType Type => row->Type;
    public Unit Unit => row->Unit;
    public double Min => row->Min;
    public double Max => row->Max;
    public double SliderMin => row->SliderMin;
    public double SliderMax => row->SliderMax;

    /// <summary>Null if the key is optional.</summary>
    public Vec2? Default => Rig.UnlessOff(row->DefaultValue);

    /// <summary>Where an editor starts an optional key that is switched on.</summary>
    public Vec2 Suggested => row->Suggested;

    internal JibException Refusal() => new(Status.BadValue, $"{Key}: {Rule}");

    public string[] Choices =>
        Type == ParamType.Choice ? [.. Enumerable.Range(0, (int)Max + 1).Select(i => Text.Read(row->Choices[i]))] : [];

    /// <summary>Throws for an unknown key, and suggests the nearest.</summary>
    public static Param Find(string key)
    {
        fixed (byte* text = Text.Encode(key))
        {
            NativeParam* found = Native.jib_param_find(text);
            if (found != null)
                return new Param(found);
            string nearest = Text.Read(Native.jib_param_nearest(text)->Key);
            throw new JibException(Status.UnknownKey, $"{key}: unknown key; did you mean {nearest}?");
        }
    }
}

namespace Jib2D;

/// <summary>What a map holds for the camera.</summary>
public sealed unsafe class Map
{
    private Map(NativeLevelFile* file, Pins memory)
    {
        Level = new Level(
            file->Level, memory, Names(file->RoomNames, file->Level.RoomCount), Names(file->ZoneNames, file->Level.ZoneCount));
        Bounds = file->Bounds.Width > 0 ? file->Bounds : (Rect?)null;
        Start = file->HasStart != 0 ? file->Start : (Vec2?)null;
    }

    public Level Level { get; }

    public Rect? Bounds { get; }

    public Vec2? Start { get; }

    /// <summary>In the order of their indices.</summary>
    public IReadOnlyList<string> RoomNames => Level.RoomNames;

    /// <inheritdoc cref="RoomNames"/>
    public IReadOnlyList<string> ZoneNames => Level.ZoneNames;

    /// <summary>
    /// What <c>jib map --json</c> prints. Errors call it <paramref name="name"/>. The last three turn its pixels into
    /// the game's units: <paramref name="origin"/> is the pixel that becomes (0, 0).
    /// </summary>
    public static Map Parse(string json, string name = "the level", double unitsPerPixel = 1, bool yUp = false, Vec2 origin = default)
    {
        NativeMapUnits units = new() { UnitsPerPixel = unitsPerPixel, Origin = origin, YUp = (byte)(yUp ? 1 : 0) };
        byte[] bytes = Text.Encode(json);
        nuint size = (nuint)bytes.Length - 1;
        Pins memory = new();
        NativeFileError error;
        fixed (byte* text = bytes, called = Text.Encode(name))
        {
            nuint capacity = Native.jib_level_memory(text, size);
            NativeLevelFile* file = Native.jib_level_parse(memory.Allocate((int)capacity), capacity, text, size, called, &error);
            if (file is null || Native.jib_level_to_units(file, &units, called, &error) == 0)
                throw new JibException(file is null ? Status.BadLevel : Status.BadValue, Text.Read(error.Text));
            return new Map(file, memory);
        }
    }

    /// <summary>
    /// Reads a .json file that <c>jib map --json</c> printed; or, with the package Jib2D.Maps, a Tiled
    /// or LDtk file. <paramref name="floor"/> is one of an LDtk world's depths. The rest are as for <see cref="Parse"/>.
    /// </summary>
    public static Map Load(string path, int? floor = null, double unitsPerPixel = 1, bool yUp = false, Vec2 origin = default)
    {
        string? json = floor is null && path.EndsWith(".json", StringComparison.OrdinalIgnoreCase) ? File.ReadAllText(path) : null;
        return Parse(json is null || IsEditorMap(json) ? Convert(path, floor) : json, path, unitsPerPixel, yUp, origin);
    }

    private static bool IsEditorMap(string json)
    {
        byte[] bytes = Text.Encode(json);
        fixed (byte* text = bytes)
            return Native.jib_level_is_map(text, (nuint)bytes.Length - 1) != 0;
    }

    private static string Convert(string path, int? floor)
    {
        const int MessageBytes = 2048;
        byte* message = stackalloc byte[MessageBytes], json;
        int depth = floor.GetValueOrDefault();
        try
        {
            fixed (byte* name = Text.Encode(path))
                json = Native.jib_loader_convert(name, floor is null ? null : &depth, message, MessageBytes);
        }
        catch (DllNotFoundException cause)
        {
            throw new NotSupportedException($"{path}: Tiled and LDtk files need the package Jib2D.Maps. Without it, load what 'jib map --json' prints.", cause);
        }
        if (json is null)
            throw new JibException(Status.BadLevel, Text.Read(message));
        string text = Text.Read(json);
        Native.jib_loader_free(json);
        return text;
    }

    private static string[] Names(byte** names, int count) =>
        [.. Enumerable.Range(0, count).Select(index => Text.Read(names[index]))];
}

namespace Jib2D;

/// <summary>The rooms, zones, cues, rails and polygons that direct a camera. Cameras may share one.</summary>
public sealed unsafe class Level
{
    private readonly Pins pins = new();
    private readonly NativeLevel native;

    /// <summary>Copies the parts, and throws if one is invalid.</summary>
    public Level(
        IReadOnlyList<Rect>? rooms = null,
        IReadOnlyList<Zone>? zones = null,
        IReadOnlyList<Cue>? cues = null,
        IReadOnlyList<Rail>? rails = null,
        IReadOnlyList<Polygon>? polygons = null)
    {
        native.Rooms = Copy(rooms, room => room, out native.RoomCount);
        native.Zones = Copy(zones, zone => zone.Pin(pins), out native.ZoneCount);
        native.Cues = Copy(cues, cue => cue, out native.CueCount);
        native.Rails = Copy(rails, rail => rail.Pin(pins), out native.RailCount);
        native.Polygons = Copy(polygons, polygon => polygon.Pin(pins), out native.PolygonCount);
        RoomNames = [.. (rooms ?? []).Select(_ => "")];
        ZoneNames = [.. (zones ?? []).Select(zone => zone.Name ?? "")];
        NativeProblem problem;
        fixed (NativeLevel* level = this)
            JibException.Check(Native.jib_level_validate(level, &problem), problem);
    }

    /// <summary>One that the library has built in <paramref name="memory"/>.</summary>
    internal Level(NativeLevel built, Pins memory, IReadOnlyList<string> roomNames, IReadOnlyList<string> zoneNames) =>
        (native, pins, RoomNames, ZoneNames) = (built, memory, roomNames, zoneNames);

    /// <summary>In the order of their indices, with "" for one that has no name. Only a map names its rooms.</summary>
    public IReadOnlyList<string> RoomNames { get; }

    /// <summary>In the order of their indices, with "" for one that has no name.</summary>
    public IReadOnlyList<string> ZoneNames { get; }

    /// <summary>The first index from <paramref name="start"/> on that has this name, or -1.</summary>
    internal int FindZone(string name, int start = 0)
    {
        for (int i = start; i < ZoneNames.Count && !string.IsNullOrEmpty(name); i++)
            if (ZoneNames[i] == name)
                return i;
        return -1;
    }

    /// <summary>For <c>fixed</c>, which thereby keeps the level and all its arrays alive.</summary>
    internal ref readonly NativeLevel GetPinnableReference() => ref native;

    private TNative* Copy<T, TNative>(IReadOnlyList<T>? parts, Func<T, TNative> convert, out int count)
        where TNative : unmanaged
    {
        TNative[] converted = [.. (parts ?? []).Select(convert)];
        count = converted.Length;
        return pins.Copy(converted);
    }
}

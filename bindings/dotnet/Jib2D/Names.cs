namespace Jib2D;

// Zones by name, and the results that hold names. The names are those of Level.
public sealed unsafe partial class Camera
{
    /// <summary>What directs the camera now.</summary>
    public Live Live
    {
        get
        {
            NativeLive live;
            fixed (long* camera = state)
                live = Native.jib_camera_live(camera);
            return new Live(live, NameAt(Level?.ZoneNames, live.Zone));
        }
    }

    /// <summary>What happened in the last update, as flags. Playing shots clears ShotsOver.</summary>
    public EventKind Events
    {
        get
        {
            fixed (long* camera = state)
                return (EventKind)Native.jib_camera_events(camera);
        }
    }

    /// <summary>The same events one by one, in order. It allocates only if there are some.</summary>
    public CameraEvent[] GetEvents()
    {
        if (Events == EventKind.None)
            return [];
        List<CameraEvent> events = [];
        fixed (long* camera = state)
            for (int i = 0; i < Native.jib_camera_event_count(camera); i++)
            {
                NativeCameraEvent each = Native.jib_camera_event_at(camera, i);
                events.Add(new CameraEvent(each, NameAt(NamesFor(each.Kind), each.Index)));
            }
        return [.. events];
    }

    /// <summary>Switches the first zone of <see cref="Level"/> that has this name.</summary>
    public void SwitchZone(string zone, bool on = true) => SwitchZone(IndexOf(zone), on);

    /// <summary>Whether any zone with this name is active, be it the highest or not.</summary>
    public bool InZone(string zone)
    {
        int index = IndexOf(zone);
        while (index >= 0 && !InZone(index))
            index = Level!.FindZone(zone, index + 1);
        return index >= 0;
    }

    private static string? NameAt(IReadOnlyList<string>? names, int index) =>
        index >= 0 && index < names?.Count && names[index].Length > 0 ? names[index] : null;

    private IReadOnlyList<string>? NamesFor(EventKind kind) => kind switch
    {
        EventKind.RoomEntered or EventKind.RoomLeft => Level?.RoomNames,
        EventKind.ZoneEntered or EventKind.ZoneLeft => Level?.ZoneNames,
        _ => null,
    };

    private int IndexOf(string zone)
    {
        if (Level is null)
            throw new JibException(Status.BadValue, $"no zone is named \"{zone}\": set the camera's Level first");
        int index = Level.FindZone(zone);
        if (index >= 0)
            return index;
        string names = string.Join(", ", Level.ZoneNames.Where(name => name.Length > 0).Distinct().Select(name => $"\"{name}\""));
        throw new JibException(Status.BadValue, $"no zone is named \"{zone}\"; the level's names are [{names}]");
    }
}

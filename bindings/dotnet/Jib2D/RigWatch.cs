using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace Jib2D;

/// <summary>A rig file, read again as it is saved. It must be good at the start.</summary>
public sealed class RigWatch
{
    private readonly string path;
    private readonly Stopwatch sinceRead = Stopwatch.StartNew();
    private string? text;

    /// <summary>The cameras that have the last save. Null until there has been one.</summary>
    private ConditionalWeakTable<Camera, object>? tuned;

    public RigWatch(string path)
    {
        this.path = Path.GetFullPath(path);
        Rig = Rig.Parse(text = Read());
    }

    /// <summary>The last good rig.</summary>
    public Rig Rig { get; private set; }

    /// <summary>Why the file as it stands is refused; null if it is not.</summary>
    public string? Error { get; private set; }

    /// <summary>Seconds between two readings.</summary>
    public double Period { get; set; } = 0.05;

    /// <summary>Call each frame, for each camera. If the file holds a rig that is new to it, tunes it and returns true.</summary>
    public bool Tune(Camera camera)
    {
        if (sinceRead.Elapsed.TotalSeconds >= Period && Poll())
            tuned = new();
        if (tuned is null || tuned.TryGetValue(camera, out _))
            return false;
        camera.Tune(Rig);
        tuned.Add(camera, path);
        return true;
    }

    /// <summary>By its text, as two saves may have one size and one time stamp.</summary>
    private bool Poll()
    {
        sinceRead.Restart();
        string? before = text;
        text = null;
        try
        {
            if ((text = Read()) == before)
                return false;
            Rig = Rig.Parse(text);
            Error = null;
        }
        catch (Exception fault) when (fault is not OutOfMemoryException) // the JSON parsers differ in theirs
        {
            Error = $"{path}: {fault.Message}";
        }
        return Error is null;
    }

    /// <summary>Without locking an editor out.</summary>
    private string Read()
    {
        using StreamReader reader = new(new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete));
        return reader.ReadToEnd();
    }
}

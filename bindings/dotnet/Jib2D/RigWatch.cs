using System.Diagnostics;

namespace Jib2D;

/// <summary>A rig file, read again as it is saved. It must be good at the start.</summary>
public sealed class RigWatch
{
    private readonly string path;
    private readonly Stopwatch sinceRead = Stopwatch.StartNew();
    private string? text;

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

    /// <summary>Call each frame. If the file holds a new rig, tunes the camera and returns true.</summary>
    public bool Tune(Camera camera)
    {
        bool fresh = sinceRead.Elapsed.TotalSeconds >= Period && Poll();
        if (fresh)
            camera.Tune(Rig);
        return fresh;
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

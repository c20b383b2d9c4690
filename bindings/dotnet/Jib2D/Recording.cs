namespace Jib2D;

public sealed unsafe partial class Camera
{
    private long[] recorder = [];
    private byte[] rows = [];
    private ITraceOutput? trace;

    /// <summary>Why the recording stopped early; null if it has not. The camera goes on without it.</summary>
    public string? RecordingError { get; private set; }

    /// <summary>
    /// Writes every update and command to a trace, from now on. It is whole after each update, and the
    /// last few runs are kept beside it. Throws an IOException if the path cannot take a recording.
    /// </summary>
    public void Record(string path) => Record(() => new TraceFile(path));

    /// <summary>The same into any stream, which <see cref="StopRecording"/> closes.</summary>
    public void Record(Stream stream) => Record(() => new TraceStream(stream));

    public void StopRecording()
    {
        using ITraceOutput? closing = trace;
        trace = null;
    }

    /// <summary>A refusal comes before the file is opened.</summary>
    private void Record(Func<ITraceOutput> open)
    {
        if (trace is not null)
            throw new JibException(Status.BadValue, "this camera is recording already");
        recorder = new long[((int)Native.jib_recorder_size() + 7) / 8];
        NativeFileError error;
        fixed (long* camera = state, it = recorder)
            if (Native.jib_recorder_start(it, camera, &error) == 0)
                throw new JibException(Status.BadValue, Text.Read(error.Text));
        trace = open();
        RecordingError = null;
    }

    /// <summary>Called before each command, so that a recording can take any number of them.</summary>
    private void KeepRecording()
    {
        if (trace is null)
            return;
        fixed (long* camera = state)
            if (Native.jib_recorder_is_due(camera) != 0)
                WriteRows(trace, null, 0);
    }

    private int ComposeRows(NativeScene* scene, double dt, NativeFileError* error)
    {
        fixed (long* camera = state, it = recorder)
        fixed (byte* text = rows)
            return Native.jib_recorder_write(it, camera, scene, dt, text, rows.Length, error);
    }

    private void WriteRows(ITraceOutput to, NativeScene* scene, double dt)
    {
        NativeFileError error;
        int size;
        while ((size = ComposeRows(scene, dt, &error)) > rows.Length)
            rows = new byte[size];
        RecordingError = size < 0 ? Text.Read(error.Text) : to.Append(rows, size);
        if (RecordingError is null)
            return;
        Console.Error.WriteLine(RecordingError);
        StopRecording();
    }
}

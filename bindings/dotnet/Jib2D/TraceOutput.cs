using System.Runtime.InteropServices;

namespace Jib2D;

/// <summary>Where a recording's rows go.</summary>
internal interface ITraceOutput : IDisposable
{
    /// <summary>Returns why the rows could not be written, or null.</summary>
    string? Append(byte[] rows, int size);
}

/// <summary>The library's own file, which keeps earlier runs and lets no second writer in.</summary>
internal sealed unsafe class TraceFile : SafeHandle, ITraceOutput
{
    public TraceFile(string path) : base(IntPtr.Zero, true)
    {
        NativeFileError error;
        fixed (byte* name = Text.Encode(path))
            SetHandle(Native.jib_trace_file_open(name, &error));
        if (IsInvalid)
            throw new IOException(Text.Read(error.Text));
    }

    public override bool IsInvalid => handle == IntPtr.Zero;

    public string? Append(byte[] rows, int size)
    {
        NativeFileError error;
        fixed (byte* text = rows)
            return Native.jib_trace_file_append(this, text, size, &error) != 0 ? null : Text.Read(error.Text);
    }

    protected override bool ReleaseHandle() => Native.jib_trace_file_close(handle, null) != 0;
}

/// <summary>A stream of the game's. Whatever it throws ends the recording, and not the game.</summary>
internal sealed class TraceStream(Stream stream) : ITraceOutput
{
    private bool failed;

    public string? Append(byte[] rows, int size)
    {
        long whole = -1;
        try
        {
            whole = stream.CanSeek ? stream.Position : -1;
            stream.Write(rows, 0, size);
            stream.Flush();
            return null;
        }
        catch (Exception fault)
        {
            failed = true;
            CutBack(whole);
            return $"the recording: cannot write: {fault.Message}";
        }
    }

    /// <summary>A torn number would read as another.</summary>
    private void CutBack(long length)
    {
        if (length >= 0)
            Try(() => stream.SetLength(length));
    }

    /// <summary>A buffered stream that has failed tries its rows again as it closes.</summary>
    public void Dispose()
    {
        if (failed)
            Try(stream.Dispose);
        else
            stream.Dispose();
    }

    private static void Try(Action action)
    {
        try
        {
            action();
        }
        catch (Exception)
        {
            // The first fault has been reported.
        }
    }
}

using System.Runtime.InteropServices;

namespace Jib2D;

#pragma warning disable CS0649 // The library writes these fields.

/// <summary>jib_file_error.</summary>
internal unsafe struct NativeFileError
{
    internal fixed byte File[512];
    internal long Line;
    internal fixed byte Place[128], Cause[512], Text[1200];
}

/// <summary>jib_level_file.</summary>
internal unsafe struct NativeLevelFile
{
    internal NativeLevel Level;
    internal Rect Bounds;
    internal Vec2 Start;
    internal byte** RoomNames, ZoneNames;
    internal byte HasStart;
}

/// <summary>jib_map_units.</summary>
internal struct NativeMapUnits
{
    internal double UnitsPerPixel;
    internal Vec2 Origin;
    internal byte YUp;
}

/// <summary>jib/record.h, jib/level_file.h and a jib_trace_file, and the optional map loader.</summary>
internal static unsafe partial class Native
{
    [DllImport("jib", ExactSpelling = true)]
    public static extern nuint jib_recorder_size();

    [DllImport("jib", ExactSpelling = true)]
    public static extern byte jib_recorder_start(long* recorder, long* camera, NativeFileError* error);

    [DllImport("jib", ExactSpelling = true)]
    public static extern int jib_recorder_write(long* recorder, long* camera, NativeScene* scene, double dt, byte* text, int capacity, NativeFileError* error);

    [DllImport("jib", ExactSpelling = true)]
    public static extern byte jib_recorder_is_due(long* camera);

    [DllImport("jib", ExactSpelling = true)]
    public static extern nint jib_trace_file_open(byte* path, NativeFileError* error);

    [DllImport("jib", ExactSpelling = true)]
    public static extern byte jib_trace_file_append(SafeHandle file, byte* rows, int size, NativeFileError* error);

    [DllImport("jib", ExactSpelling = true)]
    public static extern byte jib_trace_file_close(nint file, NativeFileError* error);

    [DllImport("jib", ExactSpelling = true)]
    public static extern nuint jib_level_memory(byte* text, nuint size);

    [DllImport("jib", ExactSpelling = true)]
    public static extern NativeLevelFile* jib_level_parse(void* memory, nuint capacity, byte* text, nuint size, byte* name, NativeFileError* error);

    [DllImport("jib", ExactSpelling = true)]
    public static extern byte jib_level_to_units(NativeLevelFile* file, NativeMapUnits* units, byte* name, NativeFileError* error);

    [DllImport("jib", ExactSpelling = true)]
    public static extern byte jib_level_is_map(byte* text, nuint size);

    [DllImport("jib_map_loader", ExactSpelling = true)]
    public static extern byte* jib_loader_convert(byte* path, int* floor, byte* message, int capacity);

    [DllImport("jib_map_loader", ExactSpelling = true)]
    public static extern void jib_loader_free(byte* json);
}

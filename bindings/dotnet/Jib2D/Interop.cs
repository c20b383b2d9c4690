using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;
using System.Text;

// Every struct already has C's layout, with a bool as one byte.
[assembly: DisableRuntimeMarshalling]

namespace Jib2D;

internal static partial class Native
{
    [DllImport("jib", ExactSpelling = true)]
    public static extern int jib_sizeof_camera();

    /// <summary>
    /// .NET 8 copies large structs through AVX registers and leaves their upper halves in use, which
    /// halves the speed of SSE code on Intel processors. It clears them after a method like this one.
    /// </summary>
    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.AggressiveOptimization)]
    public static bool ClearUpperHalves(int any = 0) => Avx.IsSupported && Avx.MoveMask(Vector256.Create((float)any)) == 0;
}

internal static unsafe class Text
{
    public static string Read(byte* text) => Marshal.PtrToStringUTF8((nint)text) ?? "";

    /// <summary>A NUL would cut the text short, so it becomes U+FFFD.</summary>
    public static byte[] Encode(string text) => Encoding.UTF8.GetBytes($"{text.Replace('\0', '\uFFFD')}\0");
}

/// <summary>Copies that stay at their addresses for as long as this is reachable.</summary>
internal sealed unsafe class Pins
{
    private readonly List<Array> arrays = [];

    public T* Copy<T>(IReadOnlyList<T> items) where T : unmanaged
    {
        var array = GC.AllocateArray<T>(items.Count, pinned: true);
        for (int i = 0; i < array.Length; i++)
            array[i] = items[i];
        arrays.Add(array);
        fixed (T* first = array)
            return first;
    }

    public T* Copy<T>(T? item) where T : unmanaged => item is { } value ? Copy<T>([value]) : null;
}

/// <summary>The checks that keep a batch inside its spans.</summary>
internal static class Batch
{
    public static int Count(int length, int size, int stride)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(stride, size);
        var (whole, rest) = Math.DivRem(length, stride);
        if (rest > 0 && rest < size)
            throw new ArgumentException($"The batch ends part way through an item of {size}.");
        return whole + Math.Sign(rest);
    }

    public static void CheckOutput<T>(ReadOnlySpan<T> items, Span<T> output)
    {
        if (output.Length < items.Length)
            throw new ArgumentException("The output is shorter than the input.", nameof(output));
        if (items.Overlaps(output[..items.Length], out int shift) && shift != 0)
            throw new ArgumentException("The output partly overlaps the input.", nameof(output));
    }
}

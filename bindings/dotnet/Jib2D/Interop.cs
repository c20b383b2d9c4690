using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
#if NET
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;
#endif

namespace Jib2D;

internal static partial class Native
{
#if NET
    /// <summary>
    /// .NET 8 copies large structs through AVX registers and leaves their upper halves in use, which
    /// halves the speed of SSE code on Intel processors. It clears them after a method like this one.
    /// </summary>
    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.AggressiveOptimization)]
    public static bool ClearUpperHalves(int any = 0) => Avx.IsSupported && Avx.MoveMask(Vector256.Create((float)any)) == 0;
#else
    public static bool ClearUpperHalves() => false;
#endif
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
    private readonly List<nint> blocks = [];

    ~Pins() => blocks.ForEach(Marshal.FreeHGlobal);

    public void* Allocate(int size)
    {
        blocks.Add(Marshal.AllocHGlobal(size));
        return (void*)blocks[^1];
    }

    public T* Copy<T>(IReadOnlyList<T> items) where T : unmanaged
    {
        int count = items.Count;
        var first = (T*)Allocate(checked(count * sizeof(T)));
        for (int i = 0; i < count; i++)
            first[i] = items[i];
        return count > 0 ? first : null;
    }

    public T* Copy<T>(T? item) where T : unmanaged => item is { } value ? Copy<T>([value]) : null;

    public byte* CopyText(string? text) => text is null ? null : Copy<byte>(Text.Encode(text));
}

/// <summary>The checks that keep a batch inside its spans.</summary>
internal static class Batch
{
    public static int Count(int length, int size, int stride)
    {
        if (stride < size)
            throw new ArgumentOutOfRangeException(nameof(stride), $"A stride is at least {size}.");
        int whole = Math.DivRem(length, stride, out int rest);
        if (rest > 0 && rest < size)
            throw new ArgumentException($"The batch ends part way through an item of {size}.");
        return whole + Math.Sign(rest);
    }

    public static int Index(int index, int length) =>
        (uint)index < (uint)length ? index : throw new ArgumentOutOfRangeException(nameof(index));

    public static void CheckOutput<T>(ReadOnlySpan<T> items, Span<T> output)
    {
        if (output.Length < items.Length)
            throw new ArgumentException("The output is shorter than the input.", nameof(output));
        if (items.Overlaps(output[..items.Length], out int shift) && shift != 0)
            throw new ArgumentException("The output partly overlaps the input.", nameof(output));
    }
}

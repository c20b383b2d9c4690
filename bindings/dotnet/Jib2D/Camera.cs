using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Jib2D;

/// <summary>
/// One rig plus state. Commands show in the view after the next update. It holds only managed
/// memory, so there is nothing to dispose. Use it from one thread at a time.
/// </summary>
public sealed unsafe partial class Camera
{
    private static readonly int Size = Native.jib_sizeof_camera();

    // Longs, so that the doubles inside are aligned.
    private readonly long[] state = new long[(Size + 7) / 8];

    public Camera(Vec2 viewport, string preset = "smooth") : this(viewport, Rig.Preset(preset)) { }

    public Camera(Vec2 viewport, in Rig rig)
    {
        rig.Validate();
        fixed (long* camera = state)
            JibException.Check(Native.jib_camera_init(camera, rig, viewport));
    }

    private Camera(Camera other) => CopyFrom(other);

    /// <summary>What directs the camera. Its parts are remembered by index: after a change, cut or retarget.</summary>
    public Level? Level { get; set; }

    /// <summary>The whole state, to compare or hash. Its layout changes between releases.</summary>
    public ReadOnlySpan<byte> Bytes => MemoryMarshal.AsBytes<long>(state);

    /// <summary>Call once a frame, after physics, with dt in seconds.</summary>
    public void Update(Vec2 position, double dt) => Update(new Target { Position = position }, dt);

    /// <inheritdoc cref="Update(Vec2, double)"/>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Update(in Target target, double dt)
    {
        if (Level is not null)
        {
            Update(new ReadOnlySpan<Target>(in target), dt);
            return;
        }
        Native.ClearUpperHalves();
        fixed (long* camera = state)
        fixed (Target* one = &target)
            JibException.Check(Native.jib_camera_update(camera, one, dt));
    }

    /// <summary>With no target: holds the last aim, while time, shake and blends go on.</summary>
    public void Update(double dt) => Update(ReadOnlySpan<Target>.Empty, dt);

    /// <summary>Follows a group. A member keeps its index from frame to frame; a weight of 0 is absent.</summary>
    public void Update(ReadOnlySpan<Target> targets, double dt, ReadOnlySpan<double> weights = default)
    {
        if (!weights.IsEmpty && weights.Length != targets.Length)
            throw new ArgumentException("Give one weight for each target, or none.", nameof(weights));
        fixed (long* camera = state)
        fixed (Target* members = targets)
        fixed (double* shares = weights)
        fixed (NativeLevel* level = Level)
        {
            NativeScene scene = new() { Targets = members, TargetCount = targets.Length, Weights = shares, Level = level };
            Native.ClearUpperHalves();
            JibException.Check(Native.jib_camera_update_scene(camera, &scene, dt));
        }
    }

    /// <summary>A save state: a camera that carries on exactly as this one would.</summary>
    public Camera Clone() => new(this);

    /// <summary>Becomes the same as <paramref name="other"/>, with no allocation: for rollback.</summary>
    public void CopyFrom(Camera other)
    {
        other.state.CopyTo(state, 0);
        Level = other.Level;
    }
}

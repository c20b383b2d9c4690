using System.Runtime.CompilerServices;

namespace Jib2D;

/// <summary>
/// One rig plus state. Commands show in the view after the next update. It holds only managed
/// memory, so there is nothing to dispose. Use it from one thread at a time.
/// </summary>
public sealed unsafe partial class Camera
{
    public Camera(Vec2 viewport, string preset = "smooth") : this(viewport, Rig.Preset(preset)) { }

    public Camera(Vec2 viewport, in Rig rig)
    {
        rig.Validate();
        fixed (long* camera = state)
            JibException.Check(Native.jib_camera_init(camera, rig, viewport));
    }

    /// <summary>
    /// What directs the camera, and names its zones. Its parts are remembered by index: after a change,
    /// restart, cut or retarget. A restart keeps it.
    /// </summary>
    public Level? Level { get; set; }

    /// <summary>Call once a frame, after physics, with dt in seconds.</summary>
    public void Update(Vec2 position, double dt) => Update(new Target { Position = position }, dt);

    /// <inheritdoc cref="Update(Vec2, double)"/>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Update(in Target target, double dt)
    {
        if (Level is not null || trace is not null)
        {
            fixed (Target* one = &target)
                Update(new ReadOnlySpan<Target>(one, 1), dt);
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
            if (trace is not null)
                WriteRows(trace, &scene, dt);
        }
    }

    /// <summary>Changes one key at once, by its dotted name.</summary>
    public void Tune(string key, double value) => Tune(Rig.With(key, value));

    partial void CopyTheRest(Camera other) => Level = other.Level;
}

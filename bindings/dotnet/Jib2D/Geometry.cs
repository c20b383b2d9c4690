using System.Drawing;
using System.Numerics;

namespace Jib2D;

/// <summary>Two doubles. A Vector2 converts to it by itself; the way back rounds, so it is a cast.</summary>
public readonly partial record struct Vec2
{
    public Vec2(double both) : this(both, both) { }

    public static implicit operator Vec2(Vector2 value) => new(value.X, value.Y);

    public static explicit operator Vector2(Vec2 value) => new((float)value.X, (float)value.Y);
}

public readonly partial record struct Rect
{
    public static implicit operator Rect(RectangleF value) => new(value.X, value.Y, value.Width, value.Height);

    public static explicit operator RectangleF(Rect value) =>
        new((float)value.X, (float)value.Y, (float)value.Width, (float)value.Height);
}

public readonly partial record struct Affine
{
    public Matrix3x2 ToMatrix3x2() => new((float)A, (float)B, (float)C, (float)D, (float)E, (float)F);

    /// <summary>For a sprite batch, which takes world to pixels as a 4x4 matrix.</summary>
    public Matrix4x4 ToMatrix4x4() => new(ToMatrix3x2());
}

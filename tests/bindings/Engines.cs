// Stand-ins for the parts of Godot and MonoGame that docs/csharp.md uses, so that it compiles.
namespace Godot
{
    public record struct Vector2(float X, float Y);

    public record struct Rect2(Vector2 Position, Vector2 Size);

    public class ExportAttribute : Attribute;

    public class Node2D
    {
        public Vector2 GlobalPosition { get; set; }
        public float RotationDegrees { get; set; }
        public Rect2 GetViewportRect() => default;
        public virtual void _Process(double delta) { }
    }

    public class Camera2D : Node2D
    {
        public Vector2 Zoom { get; set; }
        public bool IgnoreRotation { get; set; }
    }
}

namespace Microsoft.Xna.Framework
{
    public record GameTime(TimeSpan ElapsedGameTime);

    public record struct Vector2(float X, float Y)
    {
        public static implicit operator Vector2(System.Numerics.Vector2 value) => new(value.X, value.Y);
        public System.Numerics.Vector2 ToNumerics() => new(X, Y);
    }

    public struct Matrix
    {
        public static implicit operator Matrix(System.Numerics.Matrix4x4 value) => default;
    }
}

namespace Microsoft.Xna.Framework.Graphics
{
    public class SpriteBatch
    {
        public void Begin(Matrix? transformMatrix = null) { }
    }
}

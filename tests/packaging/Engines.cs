// Stand-ins for the parts of Godot and MonoGame that docs/engines.md uses, so that it compiles.
namespace Godot
{
    public record struct Vector2(float X, float Y);

    public record struct Rect2(Vector2 Position, Vector2 Size)
    {
        public readonly bool HasArea() => Size.X > 0 && Size.Y > 0;
    }

    public class ExportAttribute : Attribute;

    public class Node2D
    {
        public Vector2 GlobalPosition { get; set; }
        public float GlobalRotationDegrees { get; set; }
        public int ProcessPhysicsPriority { get; set; }
        public static bool IsInstanceValid([System.Diagnostics.CodeAnalysis.NotNullWhen(true)] Node2D? node) => node != null;
        public Rect2 GetViewportRect() => default;
        public virtual void _Ready() { }
        public virtual void _PhysicsProcess(double delta) { }
    }

    public class CharacterBody2D : Node2D
    {
        public bool IsOnFloor() => false;
    }

    public class Camera2D : Node2D
    {
        public enum Camera2DProcessCallback { Physics, Idle }
        public Camera2DProcessCallback ProcessCallback { get; set; }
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

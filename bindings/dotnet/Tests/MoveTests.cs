using static Jib2D.Tests.Check;
using static Jib2D.Tests.Recorded;

namespace Jib2D.Tests;

/// <summary>Vehicles, touch, cutscenes, rumble and wrapping, each replayed by the tool to the same bits.</summary>
internal static class MoveTests
{
    public static void TheViewTurnsWithAHeading() => Play((camera, run) =>
    {
        camera.Tune(new Rig { Rotation = { Follow = RotationSource.Heading }, Offset = new(0, -110) });
        Near(run(2, new Target { Heading = 0 }).WorldToScreen(new Vec2(10, 0)), 320, 340);
        Near(run(2, new Target { Heading = 90 }).WorldToScreen(new Vec2(0, 10)), 320, 340);
    });

    public static void APinchHoldsBothPoints() => Play((camera, run) =>
    {
        Vec2 held = run(1).ScreenToWorld(new Vec2(400, 240));
        camera.Pinch(new(300, 240), new(400, 240), new(280, 200), new(420, 280), turns: true);
        Near(run(1).WorldToScreen(held), 420, 280);
    });

    public static void AReleasedDragGlidesUntilItIsGrabbed() => Play((camera, run) =>
    {
        for (int i = 0; i < 10; i++)
        {
            camera.Drag(new Vec2(-5, 0));
            run(1);
        }
        camera.Release();
        That(run(5).Position.X > 60);
        camera.Grab();
        Equal(run(1).Position, run(9).Position);
    });

    public static void AShotTurnsAndTracks() => Play((camera, run) =>
    {
        camera.PlayShots([new Shot { Position = new(500, 0), Hold = 5, Rotation = 30 }]);
        run(1, At(0, 0));
        camera.MoveShot(0, new Vec2(600, 50));
        Near(new(run(1, At(0, 0)).Position.X, camera.View.Rotation), 600, 30);
    });

    public static void RumbleAndAPunchLastUntilCleared() => Play((camera, run) =>
    {
        camera.SetRumble(0.5);
        run(120, At(0, 0));
        camera.Punch(0.1);
        Equal((run(3, At(0, 0)).Zoom > 1.02, camera.Trauma), (true, 0.5));
        camera.ClearShake();
        Equal((run(1, At(0, 0)).Zoom, camera.Trauma), (1, 0));
    });

    public static void AWorldWrapsAndHasEdgesOnTheOtherAxis() => Play((camera, run) =>
    {
        camera.SetBounds(new Rect(0, 0, 2000, 900));
        camera.SetWrap(new Vec2(2000, 0));
        run(1, At(1990, 10));
        Equal(camera.NearestCopy(new Vec2(20, 5)), new Vec2(2020, 5));
        That(camera.Edges() is { Left: false, Right: false, Top: true, Bottom: false });
        Equal(run(1, At(5, 10)).Position, new Vec2(5, 240));
    });
}

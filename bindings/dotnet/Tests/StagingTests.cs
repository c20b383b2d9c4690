using System.Text.Json;
using static Jib2D.Tests.Check;
using static Jib2D.Tests.Recorded;

namespace Jib2D.Tests;

/// <summary>HUDs, hit-stop, lifts, named zones, events, comfort and saved views.</summary>
internal static class StagingTests
{
    private static readonly Level Zones = new(zones:
    [
        new() { Name = "water", Region = new(900, -50, 200, 100) },
        new() { Name = "boss", Zoom = 2, Priority = 1 },
        new() { Name = "water", Region = new(-50, -50, 100, 100) },
        new() { Region = new(-50, 900, 100, 100) },
    ]);

    public static void AnInsetThatIsNotNamedIsZero() => Play((camera, run) =>
    {
        camera.SetInsets(new Insets(30, 0, 0, 0));
        camera.SetInsets(bottom: 140);
        Equal(camera.Insets, new Insets(0, 0, 0, 140));
        Near(run(2, At(0, 0)).WorldToScreen(new Vec2(0, 0)), 320, 170);
    });

    public static void AComfortSettingThatIsNotNamedIsKept() => Play((camera, run) =>
    {
        camera.SetComfort(shake: 0);
        camera.SetComfort(turn: 0.5);
        camera.Restart();
        Equal(camera.Comfort, new Comfort(0, 1, 0.5));
        camera.Shake(20, 1);
        Near(run(5, At(0, 0)).Position, 0, 0);
    });

    public static void HitStopHoldsATimedZoomAndNotATimedShake() => Play((camera, run) =>
    {
        Rig rig = camera.Rig;
        rig.Blend.Curve = ShotCurve.Linear;
        camera.Tune(rig);
        run(1, At(0, 0));
        camera.ZoomTo(4, 1);
        Equal(Math.Round(run(30, At(0, 0)).Zoom, 6), 2);
        camera.SetTimeScale(0);
        camera.Shake(20, 1);
        Equal(Math.Round(run(9, At(0, 0)).Exact.Zoom, 6), 2);
        That(camera.View.Position != default);
    });

    public static void MovingGroundCarriesTheView() => Play((camera, run) =>
    {
        camera.SetRig(Rig.Preset("smooth"));
        camera.SetGravity(new(0, -1));
        for (int y = 0; y < 120; y += 2)
            run(1, At(0, y) with { GroundVelocity = new(0, 120) });
        Near(camera.View.Position, 0, 118);
    });

    public static void AShotWaitsAndANewSequenceIsNotOver() => Play((camera, run) =>
    {
        camera.PlayShots([new() { Position = new(500, 0), Travel = 0.1, Waits = true }]);
        run(1, At(0, 0));
        Equal(camera.GetEvents().Single(), new CameraEvent(EventKind.ShotBegan, 0));
        run(60, At(0, 0));
        That(camera.Live is { Waiting: true, AtRest: true });
        camera.ContinueShots();
        run(1, At(0, 0));
        Equal(camera.Events, EventKind.ShotEnded);
        camera.SkipShots();
        run(1, At(0, 0));
        That(camera.Events.HasFlag(EventKind.ShotsOver));
        camera.PlayShots([new() { Hold = 1 }]);
        That(!camera.Events.HasFlag(EventKind.ShotsOver) && camera.GetEvents().All(each => each.Kind != EventKind.ShotsOver));
    });

    public static void AViewComesBackFromJson() => Play((camera, run) =>
    {
        camera.SetZoom(2);
        Pose saved = run(1, At(40, -25)).Exact;
        camera.Restart();
        camera.Restore(JsonSerializer.Deserialize<Pose>(JsonSerializer.Serialize(saved)));
        Equal(run(9, At(0, 0)).Exact, saved);
    });

    public static void AZoneIsSwitchedByNameBeforeTheFirstUpdate() => Play((camera, run) =>
    {
        camera.Level = Zones;
        camera.SwitchZone("boss");
        Equal(run(1, At(0, 0)).Zoom, 2);
        That(camera.GetEvents().SequenceEqual([new(EventKind.ZoneEntered, 1, "boss"), new(EventKind.ZoneEntered, 2, "water")]));
        That(camera.Live is { Zone: 1, ZoneName: "boss" });
        Equal((camera.InZone("water"), camera.InZone(0), camera.InZone(2)), (true, false, true));
        camera.SwitchZone("boss", false);
        run(1, At(0, 950));
        That(camera.Live is { Zone: 3, ZoneName: null });
    });

    public static void AnUnknownNameIsRefusedWithTheNames()
    {
        Camera camera = new(new Vec2(640, 480));
        That(Throws<JibException>(() => camera.SwitchZone("boss")).Message.Contains("Level first"));
        camera.Level = Zones;
        That(Throws<JibException>(() => camera.InZone("bos")).Message.Contains("[\"water\", \"boss\"]"));
    }

    public static void AMapNamesItsRoomsAndZones()
    {
        Map map = Map.Parse("""{"rooms": [{"name": "hall", "rect": [0, 0, 900, 900]}], "zones": [{"name": "talk"}]}""");
        Camera camera = new(new Vec2(640, 480)) { Level = map.Level };
        camera.SwitchZone("talk");
        camera.Update(new Vec2(9, 9), 0);
        That(camera.Clone().GetEvents().Select(each => each.Name).SequenceEqual(["hall", "talk"]));
    }

    public static void AnUpdateWithNoEventsAllocatesNothing()
    {
        Camera camera = new(new Vec2(640, 480)) { Level = Zones };
        long allocated = 0;
        for (int frame = 0; frame < 9; frame++)
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            camera.Update(new Vec2(0, 0), 1);
            _ = (camera.GetEvents(), camera.Live, camera.InZone("water"));
            allocated = GC.GetAllocatedBytesForCurrentThread() - before;
        }
        Equal(allocated, 0);
    }

    public static void WholePixelsFillAWideScreenRoundASmallRoom()
    {
        Camera camera = new(new Vec2(320, 180));
        camera.SetPane(Jib.PaneFit(new Rect(0, 0, 2560, 1080), new Vec2(320, 180), Fit.IntegerExpand));
        camera.SetBounds(new Rect(0, 0, 320, 180));
        camera.Update(new Vec2(9, 9), 0);
        Equal(camera.FilledArea, new Rect(320, 0, 1920, 1080));
    }
}

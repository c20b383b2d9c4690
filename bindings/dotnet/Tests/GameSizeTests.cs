using static Jib2D.Tests.Check;

namespace Jib2D.Tests;

internal static class GameSizeTests
{
    public static void APresetIsAdaptedToAGame()
    {
        Equal(Rig.PresetFor("platformer", unitsPerPixel: 1.0 / 32).Zoom.Start, 32.0);
        That(Rig.PresetFor("platformer", view: new(1920, 1080), body: new(96, 128)) != Rig.Preset("platformer"));
    }

    public static void ABadValueIsNamed()
    {
        That(Throws<JibException>(() => Rig.PresetFor("smooth", runSpeed: -1)).Message.StartsWith("runSpeed must be", StringComparison.Ordinal));
        That(Throws<JibException>(() => Rig.PresetFor("smooth", body: new(9, double.NaN))).Message.StartsWith("body must be", StringComparison.Ordinal));
        Equal(Throws<JibException>(() => Rig.PresetFor("smoth")).Status, Status.UnknownPreset);
    }

    public static void AZonesPresetTakesTheGamesScale()
    {
        Camera camera = new(new Vec2(640, 480), Rig.PresetFor("locked", unitsPerPixel: 1.0 / 32))
        {
            Level = new Level(zones: [new Zone { Region = new(0, 0, 9, 9), Preset = "smooth" }]),
        };
        camera.Update(new Vec2(4, 4), 0);
        Equal(camera.Live.Zone, 0);
        Equal(camera.View.Zoom, 32.0);
    }

    public static void AMapLoadsInTheGamesUnits()
    {
        const string Json = """{"bounds": [0, 0, 640, 320], "start": [32, 288]}""";
        Map map = Map.Parse(Json, unitsPerPixel: 1.0 / 32, yUp: true, origin: new(0, 320));
        Equal(map.Bounds, new Rect(0, 0, 20, 10));
        Equal(map.Start, new Vec2(1, 1));
        Equal(Throws<JibException>(() => Map.Parse(Json, unitsPerPixel: -1)).Status, Status.BadValue);
    }
}

using static Jib2D.Tests.Check;

namespace Jib2D.Tests;

internal static class RigTests
{
    public static void EveryPresetSurvivesJson()
    {
        That(Rig.Presets.ContainsKey("platformer"));
        foreach (Rig rig in Rig.Presets.Keys.Select(Rig.Preset))
            Equal(Rig.Parse(rig.ToJson()), rig);
    }

    public static void EveryKeyIsAMemberOfTheSameName()
    {
        foreach (Param param in Param.All)
        {
            Rig rig = new();
            Vec2 value = param.Default?.X == param.Max ? new(param.Min) : new(param.Max);
            rig.Set(param.Key, value);
            object? found = param.Key.Split('.').Aggregate((object?)rig, Member);
            Equal(found as Vec2? ?? new(Convert.ToDouble(found, null)), value, param.Key);
        }
    }

    private static object? Member(object? owner, string name)
    {
        string pascal = string.Concat(name.Split('_').Select(word => char.ToUpperInvariant(word[0]) + word[1..]));
        return owner?.GetType().GetField(pascal)?.GetValue(owner) ?? owner?.GetType().GetProperty(pascal)?.GetValue(owner);
    }

    public static void NullSwitchesAKeyOff()
    {
        Rig rig = Rig.Preset("deadzone");
        Equal(rig.Scaled(0.5, 1).Window.Max, new Vec2(40, 30));
        rig.Window.Min = rig.Window.Max = null;
        Equal(rig, Rig.Preset("locked"));
        Equal((rig.Leash.Radius, rig.Get("leash.radius")), (null, null));
    }

    public static void KeysGoOverAPresetAndOverTheCamerasOwnRig()
    {
        Rig wanted = Rig.Preset("platformer");
        wanted.Ease.Sharpness = new(3);
        Equal(Rig.Preset("platformer").With("""{"ease": {"sharpness": 3}}"""), wanted);
        var camera = new Camera(new Vec2(9), "platformer");
        camera.Tune("ease.sharpness", 3);
        Equal(camera.Rig, wanted);
    }

    public static void OnlyStrictJsonIsRead()
    {
        string[] broken =
        [
            """{"offset": 1,}""",
            """{"offset": [1, 2,]}""",
            """{"ease": {"sharpness": 1,}}""",
            """{,"offset": 1}""",
            """{"offset": 1""",
            """{"offset": 1}}""",
            """{"offset": 1} {}""",
            """{"offset": [1 2]}""",
            """{"offset": 1 "pixel_snap": true}""",
            """{"offset": 01}""",
            """{"offset": 1.}""",
            """{"offset": .5}""",
            """{"offset": +1}""",
            """{"offset": 1} // up""",
            "\"",
            "",
        ];
        foreach (string json in broken)
            That(Throws<Exception>(() => Rig.Parse(json), json) is JibException or System.Text.Json.JsonException, json);
        Equal(Rig.Parse("\r\n{ \"$schema\": \"a\\\",}\\u00e9\",\t\"offset\" : [-0.5, 1E+2] }\n").Offset, new Vec2(-0.5, 100));
    }

    public static void AFaultNamesItsKey()
    {
        static void Says(Action call, string words) => That(Throws<JibException>(call).Message.Contains(words), words);
        Says(() => Rig.Parse("""{"ease": {"sharpnes": 1}}"""), "did you mean ease.sharpness");
        Says(() => Rig.Parse("""{"ease": {"sharpness": -1}}"""), "ease.sharpness: must be from 0");
        Says(() => _ = new Camera(new Vec2(9), new Rig { Window = { Min = new(1) } }), "window.min needs window.max");
        Says(() => Rig.Parse("""{"name": "game", "version": "1.0.0"}"""), "not a rig file");
        Says(() => Rig.Preset("smoth"), "platformer");
    }
}

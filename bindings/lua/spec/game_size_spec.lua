local jib = require("jib2d")
local tool = dofile("bindings/lua/spec/tool.lua")

describe("a game of any size", function()
  it("gets the rig that the tool prints", function()
    local options = "--view 1920x1080 --body 1x2 --run-speed 9 --jump-height 4 --fall-speed 30 --units-per-pixel 1/64"
    local printed = jib.Rig.parse(tool.output_of("build/jib presets platformer " .. options))
    local rig = jib.preset_for("platformer", {
      view = { 1920, 1080 }, body = { 1, 2 }, run_speed = 9, jump_height = 4, fall_speed = 30, units_per_pixel = 1 / 64,
    })
    for _, param in ipairs(jib.params()) do
      assert.same(printed:get(param.key), rig:get(param.key))
    end
  end)

  it("is told which value is bad", function()
    assert.error_matches(function() jib.preset_for("smooth", { run_speed = -1 }) end, "run_speed must be")
    assert.error_matches(function() jib.preset_for("smooth", { view = 640 }) end, "view must be")
    assert.error_matches(function() jib.preset_for("smooth", { speed = 9 }) end, 'has "speed"')
    assert.error_matches(function() jib.preset_for("smoth") end, "no preset is named")
  end)

  it("keeps its scale in a zone that names a preset", function()
    for _, field in ipairs({ "rig", "preset" }) do
      local camera = jib.Camera(640, 480, jib.preset_for("locked", { units_per_pixel = 1 / 32 }))
      camera.level = jib.Level({ zones = { { region = { 0, 0, 9, 9 }, [field] = "smooth" } } })
      collectgarbage()
      camera:update({ x = 4, y = 4 }, 0)
      assert.same({ 1, 32 }, { camera:live().zone, camera:view().zoom })
    end
  end)

  it("loads a map in its own units", function()
    local path = "levels/quarry.tmx"
    local start = jib.load_map(path).start
    local found = jib.load_map(path, { units_per_pixel = 1 / 32, y_up = true, origin = { 0, 64 } })
    assert.same({ x = start.x / 32, y = (64 - start.y) / 32 }, found.start)
    assert.error_matches(function() jib.load_map(path, { units_per_pixel = -1 }) end, "units_per_pixel")
  end)
end)

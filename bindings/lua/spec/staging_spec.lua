-- HUDs, hit-stop, lifts, named zones, events, comfort and saved views, each replayed by the tool to the same bits.
local jib, dkjson = require("jib2d"), require("dkjson")
local tool = dofile("bindings/lua/spec/tool.lua")

local LEVEL = jib.Level({
  zones = {
    { name = "water", region = { 900, -50, 200, 100 } },
    { name = "boss", zoom = 2, priority = 1 },
    { name = "water", region = { -50, -50, 100, 100 } },
    { region = { -50, 900, 100, 100 } },
  },
})

describe("a staged camera", function()
  local camera, run, finish

  local function happened(kind)
    for _, event in ipairs(camera:events()) do
      if event.kind == kind then return true end
    end
    return false
  end

  before_each(function() camera, run, finish = tool.recorded(jib.Camera(640, 480, "locked")) end)
  after_each(function() assert.same(finish()) end)

  it("takes an inset that is not named as 0", function()
    camera:set_insets({ bottom = 30 })
    camera:set_insets({ left = 140 })
    assert.error_matches(function() camera:set_insets({ botom = 9 }) end, '"botom".*left, top, right, bottom')
    assert.error_matches(function() camera:set_insets(140) end, "insets must be a table")
    assert.same({ left = 140, top = 0, right = 0, bottom = 0 }, camera:insets())
    assert.same({ 390, 240 }, { run(2, { 0, 0 }):world_to_screen(0, 0) })
  end)

  it("keeps a comfort setting that is not named, also through a restart", function()
    camera:set_comfort({ shake = 0 })
    camera:set_comfort({ turn = 0.5 })
    camera:restart()
    assert.same({ shake = 0, lead = 1, turn = 0.5 }, camera:comfort())
    camera:shake(20, 1)
    assert.same({ x = 0, y = 0 }, run(5, { 0, 0 }).position)
  end)

  it("holds a timed zoom in hit-stop, and not a timed shake", function()
    camera:tune({ blend = { curve = "linear" } })
    run(1, { 0, 0 })
    camera:zoom_to(4, 1)
    assert.near(2, run(30, { 0, 0 }).zoom, 1e-6)
    camera:set_time_scale(0)
    camera:shake(20, 1)
    assert.near(2, run(9, { 0, 0 }).exact.zoom, 1e-6)
    assert.are_not.equal(0, camera:view().position.x)
  end)

  it("is carried by the ground under a point or a target", function()
    camera:set_rig("smooth")
    camera:set_gravity(0, -1)
    for x = 0, 58, 2 do
      run(1, { x = x, y = 0, ground_velocity = { 120, 0 } })
    end
    for x = 60, 118, 2 do
      run(1, { position = { x, 0 }, ground_velocity = { x = 120, y = 0 } })
    end
    assert.near(118, camera:view().position.x, 1e-6)
    assert.near(118, run(9, { x = 118, y = 0, ground_velocity = "fast" }).position.x, 1e-6)
  end)

  it("waits in a shot, and does not see a new sequence as over", function()
    camera:play_shots({ { position = { 500, 0 }, travel = 0.1, waits = true } })
    run(1, { 0, 0 })
    assert.same({ { kind = "shot-began", index = 1 } }, camera:events())
    run(60, { 0, 0 })
    assert.same({ true, true }, { camera:live().waiting, camera:live().at_rest })
    camera:continue_shots()
    run(1, { 0, 0 })
    assert.is_true(happened("shot-ended"))
    camera:skip_shots()
    run(1, { 0, 0 })
    assert.is_true(happened("shots-over"))
    camera:play_shots({ { position = { 9, 0 }, hold = 1 } })
    assert.is_false(happened("shots-over"))
  end)

  it("brings a view back from JSON", function()
    camera:set_zoom(2)
    local saved = dkjson.encode(run(1, { 40, -25 }).exact)
    camera:restart()
    camera:restore((dkjson.decode(saved)))
    assert.same({ position = { x = 40, y = -25 }, zoom = 2, rotation = 0 }, run(9, { 0, 0 }).exact)
  end)

  it("switches a zone by name before the first update", function()
    camera.level = LEVEL
    camera:switch_zone("boss")
    assert.equal(2, run(1, { 0, 0 }).zoom)
    assert.same({
      { kind = "zone-entered", index = 2, name = "boss" },
      { kind = "zone-entered", index = 3, name = "water" },
    }, camera:events())
    assert.same({ 2, "boss" }, { camera:live().zone, camera:live().zone_name })
    assert.same({ true, false, true }, { camera:in_zone("water"), camera:in_zone(1), camera:in_zone(3) })
    camera:switch_zone("boss", false)
    run(1, { 0, 950 })
    assert.same({ 4, false }, { camera:live().zone, camera:in_zone("water"), camera:live().zone_name })
  end)

  it("refuses an unknown name with the names", function()
    assert.error_matches(function() camera:switch_zone("boss") end, "set the camera's level first")
    camera.level = LEVEL
    for _, call in ipairs({ "switch_zone", "in_zone" }) do
      assert.error_matches(function() camera[call](camera, "bos") end, 'names are {"water", "boss"}')
    end
    assert.equal(1, run(1, { 0, 0 }).zoom)
  end)

  it("has the names of a map's rooms and zones", function()
    local text = '{"rooms": [{"name": "hall", "rect": [0, 0, 900, 900]}], "zones": [{"name": "talk"}]}'
    camera:set_map(jib.parse_map(text))
    camera:switch_zone("talk")
    run(1, { 9, 9 })
    assert.same({ "hall", "talk" }, { camera:events()[1].name, camera:events()[2].name })
  end)

  it("shares one list among updates with no events", function()
    run(60, { 0, 0 })
    assert.equal(camera:events(), jib.Camera(9, 9):events())
    assert.equal(0, #camera:events())
  end)

  it("fills a wide screen with whole pixels, round a small room", function()
    camera:set_pane(jib.pane_fit(0, 0, 2560, 1080, 320, 180, "integer-expand"))
    camera:set_bounds(0, 0, 320, 180)
    run(1, { 0, 0 })
    assert.same({ 320, 0, 1920, 1080 }, { camera:filled_area() })
  end)
end)

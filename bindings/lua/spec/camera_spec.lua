local ffi = require("ffi")
local jib = require("jib2d")

local function at(x, y) return { x = x, y = y } end
local function bytes(camera) return ffi.string(camera._c, ffi.sizeof(camera._c)) end

describe("a camera", function()
  it("converts both ways, and a view outlives its frame", function()
    local camera = jib.Camera(640, 480, "locked")
    camera:update(at(900, 40), 1 / 60)
    local view = camera:view()
    camera:update({ 0, 0 }, 1 / 60)
    assert.same({ 330, 240 }, { view:world_to_screen(910, 40) })
    assert.same({ 910, 40 }, { view:screen_to_world(330, 240) })
    assert.same({ 580, -200, 640, 480 }, { view:visible() })
    assert.same(at(0, 0), camera:view().position)
    assert.error_matches(function() view.zoom = 2 end, "cannot be set")
  end)

  it("reads a target's optional fields for one update", function()
    local camera = jib.Camera(640, 480, { lead = { from = "velocity", distance = 500, time = 1 } })
    camera:update(at(0, 0), 0)
    camera:update({ position = at(0, 0), velocity = { 100, 0 } }, 0.5)
    assert.same(at(100, 0), camera:view().position)
    camera:update({ position = at(20, 0) }, 0.5)
    assert.same(at(60, 0), camera:view().position)
  end)

  it("reads each field of a target from a plain point too, alone or in a group", function()
    local lead = { distance = 90, time = 1 }
    for field, case in pairs({
      grounded = { true, "platform-snap" },
      size = { { 300, 300 }, "deadzone" },
      velocity = { { x = 0, y = 50 }, { lead = lead, ["lead.from"] = "velocity" } },
      input = { { -1, 0 }, { lead = lead, ["lead.from"] = "input" } },
      facing = { -1, { lead = lead, ["lead.from"] = "facing" } },
      heading = { 30, { rotation = { follow = "heading" } } },
    }) do
      local function result(subject)
        local camera = jib.Camera(640, 480, case[2])
        camera:update(at(0, 0), 0)
        camera:update(subject, 1)
        return { camera:view().position, camera:view().rotation }
      end
      local wanted = result({ position = at(70, -40), [field] = case[1] })
      assert.same(wanted, result({ x = 70, y = -40, [field] = case[1] }), field)
      assert.same(wanted, result({ { x = 70, y = -40, [field] = case[1] } }), field)
      assert.same(result(at(70, -40)), result({ x = 70, y = -40, [field] = "the game's own" }), field)
      assert.not_same(wanted, result(at(70, -40)), field)
    end
  end)

  it("names the right call for a field that it lacks", function()
    local camera = jib.Camera(640, 480)
    local _, message = pcall(function() return camera.x + 1 end)
    assert.matches("camera_spec.lua:%d+: a camera has no field x: use camera:view%(%).position.x", message)
    assert.error_matches(function() return camera:lookAt(1, 2) end, "no field lookAt")
    local calls = { y = "update", scale = "set_zoom", bounds = "set_bounds", rig = "set_rig", lerp = "tune" }
    for field, call in pairs(calls) do
      assert.error_matches(function() camera[field] = 2 end, "use camera:" .. call)
    end
    assert.is_nil(camera.level)
  end)

  it("weighs a group, in which false is absent", function()
    local camera = jib.Camera(640, 480, {})
    camera:update({ false, at(0, 0), { position = at(400, 0), weight = 3 } }, 0)
    assert.same(at(300, 0), camera:view().position)
    camera:update(nil, 1)
    camera:update({}, 1)
    assert.same(at(300, 0), camera:view().position)
  end)

  it("is directed by a level, whose parts count from 1", function()
    local camera = jib.Camera(640, 480, {})
    camera.level = jib.Level({
      rooms = { { 0, 0, 640, 480 }, { 640, 0, 2000, 480 } },
      zones = { { rig = { offset = { 5, 0 } } } },
      rails = { { points = { { 0, 240 }, { 3000, 240 } } } },
    })
    collectgarbage()
    camera:update(at(1500, 10), 0)
    assert.same({ 2, 1 }, { camera:live().room, camera:live().rail, camera:live().zone })
    camera:switch_zone(1)
    camera:update(at(1500, 10), 9)
    assert.near(1505, camera:view().position.x, 1e-9)
    assert.is_true(#camera:debug_shapes() > 3)
    assert.error_matches(function() jib.Level({ rails = { { points = {} } } }) end, "JIB_BAD_LEVEL: rails%[1%] ")
    local bow = { points = { { 0, 0 }, { 900, 600 }, { 900, 0 }, { 0, 300 } } }
    assert.error_matches(function() jib.Level({ polygons = { bow } }) end, "polygons%[1%] .* at %(300, 200%)")
  end)

  it("lays a zone's keys over its own rig, and keeps to a zone's bounds", function()
    local typed = jib.Level({ zones = { { keys = { zoom = { start = 2 } }, bounds = { 0, 0, 1000, 480 } } } })
    local read = jib.parse_map('{"zones": [{"keys": {"zoom.start": 2}, "bounds": [0, 0, 1000, 480]}]}').level
    for _, level in ipairs({ typed, read }) do
      local camera = jib.Camera(640, 480, { offset = { 7, 0 } })
      camera.level = level
      camera:switch_zone(1)
      collectgarbage()
      camera:update(at(500, 0), 0)
      assert.same({ 2, at(507, 120) }, { camera:view().zoom, camera:view().position })
    end
  end)

  it("plays shots, and so does its clone", function()
    local camera = jib.Camera(640, 480, {})
    camera:update(at(0, 0), 0)
    camera:play_shots({ { position = at(100, 0), travel = 1, hold = 1, curve = "ease-in" } })
    local clone = camera:clone()
    clone:update(at(0, 0), 1.5)
    assert.same({ at(100, 0), 1 }, { clone:view().position, clone:live().shot })
    assert.same(at(0, 0), camera:view().position)
  end)

  it("refuses bad values at the caller's line, and is left as it was", function()
    local camera = jib.Camera(640, 480, "platformer")
    camera:update(at(5, 5), 0)
    local before = bytes(camera)
    for _, case in ipairs({
      { "JIB_BAD_TARGET", "update", 900, 40 },
      { "JIB_BAD_TARGET", "update", { x = 1 }, 0.1 },
      { "JIB_BAD_TARGET", "update", { name = "hero" }, 0.1 },
      { "JIB_BAD_TARGET", "update", at("1", 0), 0.1 },
      { "JIB_BAD_DT", "update", at(0, 0) },
      { "JIB_BAD_VALUE", "set_zoom", 0 / 0 },
      { "JIB_BAD_VALUE", "switch_zone", 1.5 },
      { "JIB_BAD_VALUE", "copy_from", camera:view() },
      { "JIB_BAD_VALUE", "play_shots", { { position = at(0, 0), curve = "wavy" } } },
      { "JIB_BAD_BOUNDS", "set_bounds", 0, 0, 100 },
      { "JIB_UNKNOWN_PRESET", "tune", "smoth" },
      { "JIB_UNKNOWN_KEY", "tune", { ease = { sharpnes = 1 } } },
    }) do
      local _, message = pcall(function() camera[case[2]](camera, unpack(case, 3)) end)
      assert.matches("^[^:]*camera_spec.lua:%d+: " .. case[1], message)
      assert.equal(before, bytes(camera))
    end
  end)
end)

describe("a rig", function()
  it("takes keys over a preset, and tuning keeps the others", function()
    local camera = jib.Camera(640, 480, jib.Rig("smooth", { ["leash.radius"] = 80 }):scaled(0.5, 0.5))
    camera:tune({ ease = { kind = "spring" }, pixel_snap = true })
    local rig = camera:rig()
    assert.same({ 40, "spring", true }, { rig:get("leash.radius"), rig:get("ease.kind"), rig:get("pixel_snap") })
    assert.equal(jib.null, rig:set("leash.radius", jib.null):get("leash.radius"))
    assert.error_matches(function() rig:get("ofset") end, "did you mean offset")
    assert.same({ "offset", { 0, 0 } }, { jib.params()[1].key, jib.params()[1].default })
  end)
end)

describe("drawing helpers", function()
  local view = jib.View.make({ position = { 320, 240 } }, { area = { 0, 0, 640, 480 } })

  it("convert and cull lists", function()
    assert.same({ 1, 2, 3, 4 }, view:points_to_screen({ 1, 2, 3, 4 }))
    assert.same({ 2 }, view:cull_rects({ 5000, 0, 16, 16, 0, 0, 16, 16 }))
  end)

  it("list cells, split a window, pick, and smooth a tick", function()
    local grid = jib.Grid({ cell_size = { 64, 64 } })
    assert.equal(80, #grid:list(view))
    assert.same({ 1, 2 }, { grid:world_to_cell(70, 130) })
    assert.same({ 320, 0, 320, 480 }, { jib.split_area(0, 0, 640, 480, "columns", 2, 2) })
    assert.same({ 1 }, { jib.pick_at({ view }, 5, 5).index, jib.pick_at({ view }, -5, 5).index })
    local tick = jib.Tick()
    tick:push(0, 0)
    tick:push(10, 0)
    assert.same({ 5, 0 }, { tick:position(0.5) })
  end)
end)

-- Vehicles, touch, cutscenes, rumble and wrapping, each replayed by the tool to the same bits.
local jib = require("jib2d")
local tool = dofile("bindings/lua/spec/tool.lua")

describe("a recorded camera", function()
  local camera, run, finish

  local function near(wanted_x, wanted_y, x, y)
    assert.near(wanted_x, x, 1e-6)
    assert.near(wanted_y, y, 1e-6)
  end

  --- Fingers in window points, on a display with two pixels to each.
  local function touch(fingers)
    local function place(id) return unpack(fingers[id]) end
    local ids = { fingers[1] and 1, fingers[2] and 2 }
    _G.love = {
      touch = { getTouches = function() return ids end, getPosition = place },
      graphics = { getDPIScale = function() return 2 end },
    }
    camera:touch(true)
    _G.love = nil
    return run(1)
  end

  before_each(function() camera, run, finish = tool.recorded(jib.Camera(640, 480, "locked")) end)
  after_each(function() assert.same(finish()) end)

  it("turns with the heading of a point or a target", function()
    camera:tune({ rotation = { follow = "heading" }, offset = { 0, -110 } })
    near(320, 340, run(2, { x = 0, y = 0, heading = 0 }):world_to_screen(10, 0))
    near(320, 340, run(2, { x = 0, y = 0, heading = "west" }):world_to_screen(10, 0))
    near(320, 340, run(2, { position = { 0, 0 }, heading = 90 }):world_to_screen(0, 10))
    near(320, 340, run(2, { { x = 0, y = 0, heading = 180 } }):world_to_screen(-10, 0))
  end)

  it("holds both points of a pinch", function()
    local x, y = touch({ { 150, 120 }, { 200, 120 } }):screen_to_world(400, 240)
    near(420, 280, touch({ { 140, 100 }, { 210, 140 } }):world_to_screen(x, y))
  end)

  it("glides from a drag until a finger catches it", function()
    for step = 0, 10 do
      touch({ { 200 - 2.5 * step, 100 } })
    end
    assert.equal(50, camera:view().position.x)
    touch({})
    assert.is_true(run(5).position.x > 60)
    assert.equal(touch({ { 9, 9 } }).position.x, run(9).position.x)
  end)

  it("turns and tracks in a shot", function()
    camera:play_shots({ { position = { 500, 0 }, hold = 5, rotation = 30 } })
    run(1, { 0, 0 })
    camera:move_shot(1, 600, 50)
    local view = run(1, { 0, 0 })
    near(600, 30, view.position.x, view.rotation)
  end)

  it("rumbles and punches until it is cleared", function()
    camera:set_rumble(0.5)
    run(120, { 0, 0 })
    camera:punch(0.1)
    assert.same({ true, 0.5 }, { run(3, { 0, 0 }).zoom > 1.02, camera:trauma() })
    camera:clear_shake()
    assert.same({ 1, 0 }, { run(1, { 0, 0 }).zoom, camera:trauma() })
  end)

  it("wraps, and has edges on the other axis", function()
    camera:set_bounds(0, 0, 2000, 900)
    camera:set_wrap(2000, 0)
    run(1, { 1990, 10 })
    assert.same({ 2020, 5 }, { camera:nearest_copy(20, 5) })
    assert.same({ left = false, right = false, top = true, bottom = false }, camera:edges())
    assert.same({ x = 5, y = 240 }, run(1, { 5, 10 }).position)
  end)
end)

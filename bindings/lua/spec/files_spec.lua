local jib = require("jib2d")
local tool = dofile("bindings/lua/spec/tool.lua")

local function save(path, text)
  local file = assert(io.open(path, "wb"))
  file:write(text)
  file:close()
end

local MAP = "tests/maps/tiled/markup.tmx"

describe("files", function()
  local path

  before_each(function() path = os.tmpname() end)
  after_each(function() os.remove(path) end)

  it("give the same map from Tiled's file and from the tool's JSON", function()
    local direct, printed = jib.load_map(MAP), jib.parse_map(tool.output_of("build/jib map --json " .. MAP))
    assert.is_true(#direct.zone_names > 0 and direct.bounds.width > 0)
    direct.level, printed.level = nil, nil
    assert.same(printed, direct)
    assert.error_matches(function() jib.load_map("tests/maps/tiled/tiles.tsx") end, "not a Tiled map")
    assert.error_matches(function() jib.Level({ layers = {} }) end, "load_map")
  end)

  it("hold a run that replays to the same bits, even if it is never stopped", function()
    local camera, map, path_taken = jib.Camera(320, 240, "platformer"), jib.load_map(MAP), {}
    camera:set_map(map)
    local recording = camera:record(path)
    for frame = 1, 200 do
      for _ = 1, frame == 50 and 300 or 0 do
        camera:add_trauma(0.002)
      end
      if frame == 90 then camera:tune({ ease = { sharpness = 3 } }) end
      camera:update({ x = frame * 5.1, y = 200 }, 1 / (50 + frame % 7))
      path_taken[frame] = camera:view().position.x
    end
    assert.same(path_taken, tool.replayed(path))
    recording:stop()
    assert.is_nil(recording.error)
  end)

  it("record from mid-game, beside the last run, and never over another's", function()
    local camera = jib.Camera(320, 240, "locked")
    for x = 1, 2 do
      camera:update({ x = 0, y = 0 }, 0.1)
      local recording = camera:record(path)
      assert.error_matches(function() jib.Camera(320, 240):record(path) end, "another camera")
      camera:update({ x = x, y = 0 }, 0.1)
      recording:stop()
    end
    assert.same({ { 1 }, { 2 } }, { tool.replayed(path .. ".1"), tool.replayed(path) })
    save(path .. ".1", "notes")
    assert.error_matches(function() camera:record(path .. ".1") end, "not a recording")
    os.remove(path .. ".1")
  end)

  it("stop recording on a full disk, and the camera goes on", function()
    local camera = jib.Camera(320, 240, "locked")
    local recording = camera:record("/dev/full")
    camera:update({ x = 7, y = 0 }, 0.1)
    assert.matches("cannot write", recording.error)
    assert.equal(7, camera:view().position.x)
  end)

  it("let a zone set half of a pair", function()
    local camera = jib.Camera(640, 480, { offset = { 1, 2 } })
    local zone = { region = { x = -9, y = -9, width = 18, height = 18 }, keys = { offset = { jib.null, 5 } } }
    camera.level = jib.Level({ zones = { zone } })
    camera:update({ x = 0, y = 0 }, 0.1)
    assert.same({ 1, 5 }, { camera:view().position.x, camera:view().position.y })
  end)

  it("refuse a rig's key or group that is given twice", function()
    for _, text in ipairs({ '{"offset": 1, "offset": 2}', '{"ease": {"sharpness": 1}, "ease": {}}' }) do
      assert.error_matches(function() jib.Rig.parse(text) end, "given twice")
    end
  end)

  it("tune a camera as they are saved, and the last good rig stays", function()
    local camera = jib.Camera(640, 480)
    save(path, '{"leash": {"radius": 10}}')
    local watch = jib.watch_rig(path, camera)
    local saves = { { '{"leash": {"radius": 20}}', 20 }, { '{"leash": {"rad', 20, true }, { "{}", jib.null } }
    for _, case in ipairs(saves) do
      save(path, case[1])
      watch:update(1)
      assert.same({ case[2], case[3] or false }, { camera:rig():get("leash.radius"), watch.error ~= nil })
    end
  end)
end)

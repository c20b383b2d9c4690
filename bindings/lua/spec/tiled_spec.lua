-- Tiled's Lua export gives the level that its own file does.
local jib = require("jib2d")
local tool = dofile("bindings/lua/spec/tool.lua")

--- The map's fields, and all that a camera draws of its level.
local function contents(map)
  local camera = jib.Camera(64, 48)
  camera:set_map(map)
  camera:update(map.start, 0)
  camera:update({ x = 20, y = 10 }, 1)
  return { map.bounds, map.start, map.room_names, map.zone_names, camera:debug_shapes(), camera:view().zoom }
end

describe("Tiled's Lua export", function()
  local folder

  setup(function() folder = tool.output_of("mktemp -d"):gsub("\n", "") end)
  teardown(function() os.execute("rm -r " .. folder) end)

  local function export(name, options)
    local command = "cp -R tests/maps/tiled/. levels/. %s && cd %s && QT_QPA_PLATFORM=offscreen tiled %s "
    tool.output_of((command .. "--export-map lua %s.tmx %s.lua 2>&1"):format(folder, folder, options, name, name))
    return ("%s/%s"):format(folder, name)
  end

  for _, name in ipairs({ "everything", "hexagonal", "infinite", "quarry" }) do
    it("of " .. name .. ".tmx is read as that is, from its file or as a table", function()
      local path = export(name, "")
      local wanted = contents(jib.load_map(path .. ".tmx"))
      assert.same(wanted, contents(jib.load_map(path .. ".lua")))
      export(name, "--embed-tilesets")
      assert.same(wanted, contents(jib.load_map(dofile(path .. ".lua"))))
    end)
  end

  local function zone_map(properties)
    local objects = {
      { id = 1, type = "zone", shape = "rectangle", x = 0, y = 0, width = 80, height = 80, properties = properties },
      { id = 2, shape = "point", x = 50, y = 60 },
    }
    local layers = { { type = "objectgroup", name = "camera", objects = objects } }
    return { luaversion = "5.1", width = 9, height = 9, tilewidth = 9, tileheight = 9, tilesets = {}, layers = layers }
  end

  it("may refer to an object, and have classes as properties", function()
    local camera = jib.Camera(16, 16, {})
    for _, case in ipairs({ { { anchor = { id = 2 } }, 50, 60 }, { { offset = { x = 3, y = -8 } }, 33, 32 } }) do
      camera:set_map(jib.load_map(zone_map(case[1])))
      camera:update({ 30, 40 }, 0)
      assert.same({ x = case[2], y = case[3] }, camera:view().position)
    end
  end)

  it("is refused plainly when it is bad", function()
    for _, case in ipairs({
      { zone_map({ ["lead.distanse"] = 4 }), "JIB_BAD_LEVEL: %(table%): .*did you mean lead.distance" },
      { setmetatable(zone_map({}), {}), "STI has changed this table" },
      { { layers = {}, tilesets = {} }, "is not a map that Tiled exported for Lua" },
      { "bindings/lua/example/conf.lua", "JIB_BAD_LEVEL: .*conf.lua:1" },
      { "missing.lua", "JIB_BAD_LEVEL: missing.lua" },
      { 7, "a map is a path" },
    }) do
      assert.error_matches(function() jib.load_map(case[1]) end, case[2])
    end
  end)
end)

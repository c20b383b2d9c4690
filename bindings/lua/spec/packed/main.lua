-- Run from a .love that holds the folder jib2d, and in `game` a map with all that it names.
local jib = require("jib2d")

local function check()
  for _, source in ipairs({ "game/maps/cave.tmx", "game/maps/cave.lua", require("game.maps.embedded") }) do
    local camera = jib.Camera(64, 48, {})
    camera:set_map(jib.load_map(source))
    camera:update({ x = 100, y = 100 }, 0)
    print(camera:view().position.x, camera:view().zoom)
  end
  print(select(2, pcall(jib.load_map, "game/maps/broken.tmx")))
end

function love.run()
  local passed, message = xpcall(check, debug.traceback)
  if not passed then print(message) end
  return function() return passed and 0 or 1 end
end

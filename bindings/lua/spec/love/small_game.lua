-- Goes after the small game of docs/lua.md, in one file with it, and plays it.
-- luacheck: read globals camera player
local function play(frames, key)
  love.keyboard.isDown = function(asked) return asked == key end -- luacheck: ignore
  for _ = 1, frames do
    love.update(1 / 20)
  end
end

local function run_to(wall, frames)
  play(frames, "right")
  local view, image = camera:view(), nil
  local left, _, width = view:visible()
  assert(math.abs(left + width - wall) < 1, "the view stops at the room's wall")
  love.draw()
  love.graphics.captureScreenshot(function(data) image = data end)
  love.graphics.present()
  local red, _, blue = image:getPixel(view:world_to_screen(player.x, player.y))
  assert(red == 1 and blue == 0, "the player is drawn where the view says")
end

local function check()
  run_to(1400, 58)
  run_to(2400, 72)
  local shaken = 0
  for frame = 1, 10 do
    play(1, frame == 1 and "space")
    shaken = math.max(shaken, math.abs(camera:view().position.y - 450))
  end
  assert(shaken > 1 and shaken < 13, "the space bar shakes the view")
end

function love.run()
  local passed, message = xpcall(check, debug.traceback)
  print(passed and "The small game draws what its camera says." or message)
  return function() return passed and 0 or 1 end
end

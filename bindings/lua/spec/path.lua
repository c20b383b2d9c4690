-- Prints a camera's path through a map, in full, to compare one system's libraries with another's.
local jib = require("jib2d")
local map, camera = jib.load_map("quarry.tmx"), jib.Camera(640, 480, "platformer")
camera:set_map(map)
for frame = 1, 300 do
  if frame % 90 == 0 then camera:add_trauma(0.7) end
  camera:update({ x = map.start.x + 7.3 * frame, y = map.start.y - frame % 40, grounded = frame % 40 == 0 }, 1 / 60)
  local view = camera:view()
  print(("%.17g %.17g %.17g"):format(view.position.x, view.position.y, view.zoom))
end

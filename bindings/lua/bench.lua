-- Prints this package's rows of `make bench`. Usage: bench.lua PATH_FILE LAP_LIBRARY
local ffi, jib = require("ffi"), require("jib2d")
ffi.cdef("double lap(const double *path, int32_t count);")

local file = assert(io.open(arg[1], "rb"))
local bytes = file:read("*a")
file:close()
local path, frames, peer = ffi.cast("const double *", bytes), #bytes / 24, ffi.load(arg[2])

local function lap()
  local camera, target, sum = jib.Camera(640, 480, "smooth-deadzone"), { x = 0, y = 0 }, 0
  camera:set_bounds(0, 0, 4000, 2000)
  for i = 0, 3 * frames - 1, 3 do
    target.x, target.y = path[i], path[i + 1]
    camera:update(target, path[i + 2])
    sum = sum + camera:view().position.x
  end
  return sum
end

local view = jib.Camera(640, 480):view()

local function conversions()
  for i = 0, 3 * frames - 1, 3 do
    view:world_to_screen(path[i], path[i + 1])
  end
end

-- The queries go to a camera that has just entered a zone, so it has an event to report.
local camera, asked = jib.Camera(640, 480, "platformer"), jib.Camera(640, 480, "platformer")
asked.level = jib.Level({ zones = { { name = "water", region = { 0, 0, 4000, 2000 } } } })
asked:update({ x = 500, y = 500 }, 1 / 60)
local pose, game = asked:view().exact, { view = { 1920, 1080 }, run_speed = 700 }
local calls = {
  ["set-insets"] = function() camera:set_insets({ bottom = 140 }) end,
  ["set-time-scale"] = function() camera:set_time_scale(0.5) end,
  ["set-gravity"] = function() camera:set_gravity(0, -1) end,
  ["set-comfort"] = function() camera:set_comfort({ shake = 0.5 }) end,
  ["zoom-to"] = function() camera:zoom_to(2, 0.5) end,
  ["shake"] = function() camera:shake(6, 0.3) end,
  ["continue-shots"] = function() camera:continue_shots() end,
  ["restore"] = function() camera:restore(pose) end,
  ["restart"] = function() camera:restart() end,
  ["insets"] = function() return asked:insets() end,
  ["comfort"] = function() return asked:comfort() end,
  ["events"] = function() return asked:events() end,
  ["in-zone"] = function() return asked:in_zone("water") end,
  ["filled-area"] = function() return asked:filled_area() end,
  ["preset-for"] = function() return jib.preset_for("platformer", game) end,
}

assert(lap() == peer.lap(path, frames), "C and Lua took different paths.")
local sides = {
  ["update-c-beside-lua"] = function() peer.lap(path, frames) end,
  ["update-lua"] = lap,
  ["point-lua"] = conversions,
}
for name, call in pairs(calls) do
  sides["call-" .. name .. "-lua"] = function()
    for _ = 1, frames do call() end
  end
end

local best, times = {}, {}
for _ = 1, 500 do
  for name, run in pairs(sides) do
    local start = os.clock()
    run()
    best[name] = math.min(best[name] or math.huge, (os.clock() - start) * 1e9 / frames)
  end
end
for name, nanoseconds in pairs(best) do
  times[#times + 1] = ('"%s": %f'):format(name, nanoseconds)
end
table.sort(times)
local ratio = best["update-lua"] / best["update-c-beside-lua"]
print(('{"ratios": {"update-lua-vs-c": %f}, "nanoseconds": {%s}}'):format(ratio, table.concat(times, ", ")))

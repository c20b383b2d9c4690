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

assert(lap() == peer.lap(path, frames), "C and Lua took different paths.")
local sides, best = { function() peer.lap(path, frames) end, lap, conversions }, {}
for _ = 1, 500 do
  for index, run in ipairs(sides) do
    local start = os.clock()
    run()
    best[index] = math.min(best[index] or math.huge, (os.clock() - start) * 1e9 / frames)
  end
end
local times = ('"update-c-beside-lua": %f, "update-lua": %f, "point-lua": %f'):format(unpack(best))
print(('{"ratios": {"update-lua-vs-c": %f}, "nanoseconds": {%s}}'):format(best[2] / best[1], times))

-- What a map holds for the camera.
local here = (...):match("(.-)[^.]*$")
local ffi = require("ffi")
local C, files, values = require(here .. "library"), require(here .. "files"), require(here .. "values")
local convert, tiled = require(here .. "map_files"), require(here .. "tiled")

ffi.cdef([[
size_t jib_level_memory(const char *text, size_t size);
jib_level *jib_level_parse(void *memory, size_t capacity, const char *text, size_t size, const char *name,
                           void *error);
bool jib_level_is_map(const char *text, size_t size);
bool jib_level_file_to_units(void *file, double units_per_pixel, double origin_x, double origin_y, bool y_up,
                             const char *name, void *error);
const jib_rect *jib_level_file_bounds(const void *file);
const jib_vec2 *jib_level_file_start(const void *file);
const char *jib_level_file_room_name(const void *file, int32_t index);
const char *jib_level_file_zone_name(const void *file, int32_t index);
]])

local maps = {}

local function names_of(name_at, file)
  local names = {}
  while name_at(file, #names) ~= nil do
    names[#names + 1] = ffi.string(name_at(file, #names))
  end
  return names
end

local function to_units(file, name, options)
  local origin, scale = ffi.new("jib_vec2"), values.real(options.units_per_pixel or 1)
  values.write.jib_vec2(origin, options.origin or { 0, 0 })
  if C.jib_level_file_to_units(file, scale, origin.x, origin.y, not not options.y_up, name, files.error) then return end
  files.fail("JIB_BAD_VALUE")
end

local OPTIONS = { "floor", "units_per_pixel", "y_up", "origin" }

--- Reads what `jib map --json` prints. Errors call it `name`. `options` are as for load_map.
function maps.parse_map(text, name, options)
  values.check_options(options or {}, "the options", OPTIONS)
  local capacity = C.jib_level_memory(text, #text)
  local memory = files.allocate(capacity)
  local file = C.jib_level_parse(memory, capacity, text, #text, name or "the level", files.error)
  if file == nil then files.fail("JIB_BAD_LEVEL") end
  to_units(file, name or "the level", options or {})
  local bounds, start = C.jib_level_file_bounds(file), C.jib_level_file_start(file)
  local level = setmetatable({ _c = file, _kept = memory }, values.Level)
  level.room_names = names_of(C.jib_level_file_room_name, file)
  level.zone_names = names_of(C.jib_level_file_zone_name, file)
  return {
    level = level,
    bounds = bounds ~= nil and values.read.jib_rect(bounds) or nil,
    start = start ~= nil and values.read.jib_vec2(start) or nil,
    room_names = level.room_names,
    zone_names = level.zone_names,
  }
end

local function level_text(path, floor)
  if path:lower():find("%.lua$") then return convert(path, floor, tiled.to_json(tiled.load(path), path)) end
  local text = not floor and path:lower():find("%.json$") and files.read(path)
  return text and not C.jib_level_is_map(text, #text) and text or convert(path, floor)
end

--- Reads a Tiled or LDtk file, Tiled's Lua export as a file or a table, or a .json file that `jib map --json` printed.
--- `options` has any of `floor` (an LDtk depth), `units_per_pixel`, `y_up` and `origin`, or is just the floor.
function maps.load_map(source, options)
  options = type(options) == "table" and options or { floor = options }
  local floor = options.floor
  if type(source) == "string" then return maps.parse_map(level_text(source, floor), source, options) end
  if type(source) ~= "table" then
    values.fail("JIB_BAD_VALUE", "a map is a path, or the table that Tiled exports, not " .. type(source))
  end
  return maps.parse_map(convert(nil, floor, tiled.to_json(source, "(table)")), nil, options)
end

return maps

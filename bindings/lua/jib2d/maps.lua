-- What a map holds for the camera.
local here = (...):match("(.-)[^.]*$")
local ffi = require("ffi")
local C, files, values = require(here .. "library"), require(here .. "files"), require(here .. "values")

ffi.cdef([[
size_t jib_level_memory(const char *text, size_t size);
jib_level *jib_level_parse(void *memory, size_t capacity, const char *text, size_t size, const char *name,
                           void *error);
bool jib_level_is_map(const char *text, size_t size);
const jib_rect *jib_level_file_bounds(const void *file);
const jib_vec2 *jib_level_file_start(const void *file);
const char *jib_level_file_room_name(const void *file, int32_t index);
const char *jib_level_file_zone_name(const void *file, int32_t index);

char *jib_loader_convert(const char *path, const int32_t *floor, char *message, int32_t capacity);
void jib_loader_free(char *json);
]])

local maps = {}

local function names_of(name_at, file)
  local names = {}
  while name_at(file, #names) ~= nil do
    names[#names + 1] = ffi.string(name_at(file, #names))
  end
  return names
end

--- Reads what `jib map --json` prints. Errors call it `name`.
function maps.parse_map(text, name)
  local capacity = C.jib_level_memory(text, #text)
  local memory = files.allocate(capacity)
  local file = C.jib_level_parse(memory, capacity, text, #text, name or "the level", files.error)
  if file == nil then files.fail("JIB_BAD_LEVEL") end
  local bounds, start = C.jib_level_file_bounds(file), C.jib_level_file_start(file)
  return {
    level = setmetatable({ _c = file, _kept = memory }, values.Level),
    bounds = bounds ~= nil and values.read.jib_rect(bounds) or nil,
    start = start ~= nil and values.read.jib_vec2(start) or nil,
    room_names = names_of(C.jib_level_file_room_name, file),
    zone_names = names_of(C.jib_level_file_zone_name, file),
  }
end

local loader -- the optional library

local function convert(path, floor)
  loader = loader or require(here .. "loader")("jib_map_loader")
  local depth, message = floor and ffi.new("int32_t[1]", values.integer(floor, "floor")), ffi.new("char[1200]")
  local json = loader.jib_loader_convert(files.real_path(path), depth, message, ffi.sizeof(message))
  if json == nil then values.fail("JIB_BAD_LEVEL", ffi.string(message)) end
  local text = ffi.string(json)
  loader.jib_loader_free(json)
  return text
end

--- Reads a Tiled or LDtk file, or a .json file that `jib map --json` printed. `floor` is an LDtk depth.
function maps.load_map(path, floor)
  local text = not floor and path:lower():find("%.json$") and assert(files.read(path))
  if not text or C.jib_level_is_map(text, #text) then text = convert(path, floor) end
  return maps.parse_map(text, path)
end

return maps

-- Runs the loader of Tiled and LDtk files, and gives it the files that only Lua can read.
local here = (...):match("(.-)[^.]*$")
local ffi = require("ffi")
local files, values = require(here .. "files"), require(here .. "values")

ffi.cdef([[
typedef struct {
  bool (*has)(const char *path);
  const char *(*read)(const char *path, size_t *size);
  const char *(*name)(const char *folder, int32_t index);
} jib_loader_host;
char *jib_loader_convert_hosted(const jib_loader_host *host, const char *path, const int32_t *floor, char *message,
                                int32_t capacity);
void jib_loader_free(char *json);
]])

local loader, host -- made on first use, as the library is optional
local given = {} -- by path: texts that stand in for files
local lent, listing -- C reads these after a callback returns

--- The loader sees LÖVE's files under the game's own path, so that ".." leads out of the game to the disk.
local function game_folder() return love and love.filesystem and love.filesystem.getSource() .. "/" or "" end

local function within_game(path)
  local folder = game_folder()
  return path:sub(1, #folder) == folder and path:sub(#folder + 1) or nil
end

local function in_love(path, kind) return within_game(path) and files.in_love(within_game(path), kind) end

local function has(path)
  path = ffi.string(path)
  return given[path] ~= nil or in_love(path, "file") ~= nil
end

local function read(path, size)
  path = ffi.string(path)
  lent = given[path] or files.read(within_game(path))
  size[0] = lent and #lent or 0
  return lent
end

local function name_at(folder, index)
  if index == 0 then
    local path = in_love(ffi.string(folder), "directory")
    listing = path and love.filesystem.getDirectoryItems(path) or {}
  end
  return listing[index + 1]
end

--- What `jib map --json` prints for a file, or for `json` as if it were that file. With no path, it is at the root.
local function convert(path, floor, json)
  loader = loader or require(here .. "loader")("jib_map_loader")
  host = host or ffi.new("jib_loader_host", has, read, name_at)
  local depth, message = floor and ffi.new("int32_t[1]", values.integer(floor, "floor")), ffi.new("char[1200]")
  if not path or files.in_love(path, "file") then path = game_folder() .. (path or "(table)") end
  given[path] = json
  local level = loader.jib_loader_convert_hosted(host, path, depth, message, ffi.sizeof(message))
  given[path], lent, listing = nil, nil, nil
  if level == nil then
    message = ffi.string(message)
    -- The line would be that of the JSON, which the game never sees.
    if json and message:sub(1, #path) == path then message = path .. message:sub(#path + 1):gsub("^:%d+", "") end
    values.fail("JIB_BAD_LEVEL", within_game(message) or message)
  end
  local text = ffi.string(level)
  loader.jib_loader_free(level)
  return text
end

jit.off(convert) -- compiled code must not call C that calls back

return convert

-- Reading and writing files, and the library's calls on their text.
local here = (...):match("(.-)[^.]*$")
local ffi = require("ffi")
local C, values = require(here .. "library"), require(here .. "values")

ffi.cdef([[
size_t jib_file_error_size(void);
const char *jib_file_error_text(const void *error);
bool jib_rig_from_json(jib_rig *rig, const char *text, size_t size, const char *name, void *error);
]])

local files = {}

--- Aligned as a double is.
function files.allocate(bytes) return ffi.new("double[?]", math.ceil(tonumber(bytes) / 8)) end

files.error = files.allocate(C.jib_file_error_size())

function files.last_failure() return ffi.string(C.jib_file_error_text(files.error)) end

function files.fail(code) values.fail(code, files.last_failure()) end

--- LÖVE refuses "." and ".." in a path, which maps are full of.
local function without_dots(path)
  local parts = {}
  for part in path:gmatch("[^/\\]+") do
    if part == ".." and #parts == 0 then return nil end
    if part == ".." then
      parts[#parts] = nil
    elseif part ~= "." then
      parts[#parts + 1] = part
    end
  end
  return table.concat(parts, "/")
end

--- The path by which LÖVE's file system has a "file" or a "directory"; nil if it does not.
function files.in_love(path, kind)
  local own = love and love.filesystem and without_dots(path)
  local info = own and love.filesystem.getInfo(own)
  return info and (info.type == kind or info.type == "symlink") and own or nil
end

--- Through LÖVE's file system where that has the file. Gives nil and a message on failure.
function files.read(path)
  local own = files.in_love(path, "file")
  if own then return love.filesystem.read(own) end
  local file, message = io.open(path, "rb")
  if not file then return nil, message end
  local text, why = file:read("*a")
  file:close()
  return text, why and path .. ": " .. why
end

return files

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

local function is_loves(path) return love and love.filesystem and love.filesystem.getInfo(path) end

--- Through LÖVE's file system where that has the file. Gives nil and a message on failure.
function files.read(path)
  if is_loves(path) then return love.filesystem.read(path) end
  local file, message = io.open(path, "rb")
  if not file then return nil, message end
  local text, why = file:read("*a")
  file:close()
  return text, why and path .. ": " .. why
end

--- Where the system has a file that may be one of LÖVE's.
function files.real_path(path)
  return is_loves(path) and love.filesystem.getRealDirectory(path) .. "/" .. path or path
end

return files

-- Loads a shared library: this system's from this folder, or else one from beside the game or package.cpath.
local ffi = require("ffi")
local folder = (...):match("(.-)[^.]*$"):gsub("%.", "/")

local SYSTEM = (ffi.os == "Windows" and "win" or ffi.os:lower()) .. "-" .. ffi.arch
local SUFFIX = ({ Windows = ".dll", OSX = ".dylib" })[ffi.os] or ".so"
local OWN_FOLDER = debug.getinfo(1, "S").source:match("^@(.*)loader%.lua$") or ""
local COPIES = "jib2d-libraries/" -- in the save directory, where the folder's own name would hide the game's files
local UTF8 = 65001

--- LuaJIT opens a path in Windows' old code page, but LÖVE's are UTF-8. Once loaded, a library is found by its name.
local function load_on_windows(path, file)
  ffi.cdef([[
  int jib_widen(unsigned page, unsigned flags, const char *text, int size, void *wide, int room)
    __asm__("MultiByteToWideChar");
  void *jib_load_wide(const void *path) __asm__("LoadLibraryW");
  ]])
  local wide = ffi.new("uint16_t[?]", #path + 1)
  ffi.C.jib_widen(UTF8, 0, (path:gsub("/", "\\")), -1, wide, #path + 1)
  if ffi.C.jib_load_wide(wide) == nil then error("jib2d cannot load " .. path, 0) end
  return ffi.load(file)
end

--- A system cannot load a library from inside a .love file.
local function load_copy(file)
  local filesystem, copy = love.filesystem, COPIES .. file
  local bytes = assert(filesystem.read(folder .. file))
  if filesystem.read(copy) ~= bytes then
    filesystem.createDirectory(COPIES)
    filesystem.remove(copy) -- writing over it would crash a running game that has it loaded
    local written, message = filesystem.write(copy, bytes)
    if not written then error("jib2d cannot copy its library to the save directory: " .. message, 0) end
  end
  local path = filesystem.getSaveDirectory() .. "/" .. copy
  return ffi.os == "Windows" and load_on_windows(path, file) or ffi.load(path)
end

return function(name)
  local file, places = name .. "-" .. SYSTEM .. SUFFIX, package.cpath
  if love and love.filesystem then
    if love.filesystem.getInfo(folder .. file) then return load_copy(file) end
    local source, beside = love.filesystem.getSource(), love.filesystem.getSourceBaseDirectory()
    local plain = ffi.os == "Windows" and "?.dll" or "?.so"
    places = ("%s/%s%s;%s/%s;%s"):format(source, folder, plain, beside, plain, places)
  end
  local path, tried = package.searchpath(name, OWN_FOLDER .. file .. ";" .. places)
  return ffi.load(path or error("jib2d cannot find its library " .. name .. ":" .. tried, 0))
end

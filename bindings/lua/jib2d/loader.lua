-- Loads a shared library: from this folder under LÖVE, beside a packed game, or from package.cpath.
local ffi = require("ffi")
local folder = (...):match("(.-)[^.]*$"):gsub("%.", "/")

return function(name)
  local file = ffi.os == "Windows" and "?.dll" or "?.so"
  local places = package.cpath
  if love and love.filesystem then
    local source, beside = love.filesystem.getSource(), love.filesystem.getSourceBaseDirectory()
    places = ("%s/%s%s;%s/%s;%s"):format(source, folder, file, beside, file, places)
  end
  local path, tried = package.searchpath(name, places)
  return ffi.load(path or error("jib2d cannot find its library " .. name .. ":" .. tried, 0))
end

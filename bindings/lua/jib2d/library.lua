-- Finds and loads the C library.
local here = (...):match("(.-)[^.]*$")
require(here .. "declarations")
return require(here .. "loader")("jib2d_native")

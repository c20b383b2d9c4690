-- Jib, a 2D game camera, for LuaJIT and LÖVE.
if not pcall(require, "ffi") then error("jib2d needs LuaJIT's FFI, which love.js and plain Lua lack", 2) end
local here = (...):gsub("%.init$", "") .. "."
local jib, maps, rigs = require(here .. "generated"), require(here .. "maps"), require(here .. "rigs")
require(here .. "camera")
require(here .. "drawing")
require(here .. "fields")
require(here .. "names")
require(here .. "recording")

jib.Level = require(here .. "values").Level
jib.Rig, jib.params, jib.presets, jib.preset_for = rigs.Rig, rigs.params, rigs.presets, rigs.preset_for
jib.null, jib.watch_rig = rigs.null, require(here .. "watch")
jib.load_map, jib.parse_map = maps.load_map, maps.parse_map

--- A copy with world lengths times `world`, and screen pixels times `screen`.
jib.Rig.scaled = jib.rig_scale

return jib

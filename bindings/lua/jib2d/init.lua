-- Jib, a 2D game camera, for LuaJIT and LÖVE.
local here = (...):gsub("%.init$", "") .. "."
local jib, rigs = require(here .. "generated"), require(here .. "rigs")
require(here .. "camera")
require(here .. "drawing")

jib.Level = require(here .. "values").Level
jib.Rig, jib.params, jib.presets = rigs.Rig, rigs.params, rigs.presets
jib.null = require(here .. "json").null

--- A copy with world lengths times `world`, and screen pixels times `screen`.
jib.Rig.scaled = jib.rig_scale

return jib

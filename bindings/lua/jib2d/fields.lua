-- Refuses the fields that other cameras have and this one lacks, and names the call to use.
local here = (...):match("(.-)[^.]*$")
local Camera = require(here .. "generated").Camera

local ADVICE = {} -- by field: how to read it, and how to write it

local function advise(fields, reading, writing)
  for field in fields:gmatch("%S+") do
    ADVICE[field] = { reading:format(field), writing }
  end
end

local MOVING = "camera:update(target, dt), or camera:set_start(x, y)"
advise("x y", "camera:view().position.%s", MOVING)
advise("position pos", "camera:view().position", MOVING)
advise("target", "the table that you pass to camera:update()", "camera:update(target, dt)")
advise("zoom scale", "camera:view().zoom", "camera:set_zoom(zoom)")
advise("rotation rot angle", "camera:view().rotation", "camera:set_rotation(degrees)")
advise("width height w h", "camera:view():visible()", "camera:fit(width, height)")
advise("pane", "camera:view().pane", "camera:set_pane(pane)")
advise("shake", "camera:trauma()", "camera:shake(pixels, seconds), or camera:add_trauma(amount)")

--- `level` may be nil, as may the package's own fields and the metamethods that a library looks for.
local function is_field(key) return key == "level" or type(key) == "string" and key:byte() == 95 end

local function refuse(key, advice)
  error(("a camera has no field %s: %s"):format(tostring(key), advice), 3)
end

getmetatable(Camera).__index = function(_, key)
  if is_field(key) then return nil end
  refuse(key, "use " .. (ADVICE[key] and ADVICE[key][1] or "camera:view() for what it shows, or camera:rig()"))
end

function Camera.__newindex(camera, key, value)
  if is_field(key) then return rawset(camera, key, value) end
  local setter = "set_" .. tostring(key)
  local call = ADVICE[key] and ADVICE[key][2] or rawget(Camera, setter) and ("camera:%s()"):format(setter)
  refuse(key, "use " .. (call or "camera:tune() for a rig key, or a table of your own"))
end

-- Reading the JSON of rig and level files.
local here = (...):match("(.-)[^.]*$")
local json = { null = setmetatable({}, { __tostring = function() return "null" end }) }

--- The file's text, through LÖVE's file system where that has it; or nil and a message.
function json.read_file(path)
  if love and love.filesystem and love.filesystem.getInfo(path) then return love.filesystem.read(path) end
  local file, message = io.open(path, "rb")
  if not file then return nil, message end
  local text, why = file:read("*a")
  file:close()
  return text, why and path .. ": " .. why
end

--- A value, in which `null` stands for null; or nil and a message.
function json.decode(text, null)
  text = text:gsub("^\239\187\191", "")
  local value, after, message = require(here .. "dkjson").decode(text, 1, null)
  if message then return nil, message end
  if text:find("%S", after) then return nil, "there is more text after the JSON" end
  -- dkjson allows this, but the file would then open nowhere else.
  if text:gsub("\\.", ""):gsub('"[^"]*"', '""'):find(",%s*[]}]") then return nil, "a comma ends a list or object" end
  return value
end

function json.is_array(value)
  local meta = getmetatable(value)
  return value[1] ~= nil or meta ~= nil and meta.__jsontype == "array"
end

return json

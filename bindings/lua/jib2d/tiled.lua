-- Rewrites the table that Tiled exports for Lua as Tiled's JSON, which the map loader reads.
local here = (...):match("(.-)[^.]*$")
local files, values = require(here .. "files"), require(here .. "values")

local tiled = {}

local function refuse(message) values.fail("JIB_BAD_LEVEL", message) end

--- Runs an exported file, with no globals: it is only data.
function tiled.load(path)
  local text, message = files.read(path)
  local chunk
  if text then
    chunk, message = load(text, "@" .. path, "t", {})
  end
  if not chunk then refuse(message) end
  local ran, result = pcall(chunk)
  if not ran then refuse(result) end
  if type(result) ~= "table" then refuse(path .. ": is not a Lua export of Tiled's: those return a table") end
  return result
end

local function encode(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(letter) return ("\\u%04x"):format(letter:byte()) end) .. '"'
  end
  if type(value) == "number" then return ("%.17g"):format(value) end
  if type(value) ~= "table" then return type(value) == "boolean" and tostring(value) or "null" end
  local is_list, items = value[1] ~= nil or next(value) == nil, {}
  for key, item in (is_list and ipairs or pairs)(value) do
    items[#items + 1] = (is_list and "" or encode(tostring(key)) .. ":") .. encode(item)
  end
  return (is_list and "[%s]" or "{%s}"):format(table.concat(items, ","))
end

--- Sorted by name, as Tiled saves them. A reference to an object is { id = 7 }, and any other table a class or a list.
local function property_list(properties)
  local list = {}
  for name, value in pairs(properties) do
    local is_reference = type(value) == "table" and value.id and next(value, next(value)) == nil
    list[#list + 1] = { name = tostring(name), type = is_reference and "object" or nil }
    list[#list].value = is_reference and value.id or value
  end
  table.sort(list, function(a, b) return a.name < b.name end)
  return list
end

local function color_text(color) return ("#%02x%02x%02x%02x"):format(color[4] or 255, color[1], color[2], color[3]) end

--- The fields that the two formats spell differently. Each gives JSON's keys and values.
local SPELLINGS = {
  properties = function(properties) return { properties = property_list(properties) } end,
  backgroundcolor = function(color) return { backgroundcolor = color_text(color) } end,
  tintcolor = function(color) return { tintcolor = color_text(color) } end,
  parallaxorigin = function(origin) return { parallaxoriginx = origin.x, parallaxoriginy = origin.y } end,
  encoding = function(encoding) return { encoding = encoding == "lua" and "csv" or encoding } end,
  shape = function(shape) return ({ ellipse = true, point = true, capsule = true })[shape] and { [shape] = true } end,
  text = function(text) return { text = { text = text } } end,
}
local LISTS = { "layers", "objects", "tiles" } -- of things that have such fields

local function respell(thing)
  local json = {}
  for key, value in pairs(thing) do
    for json_key, json_value in pairs(SPELLINGS[key] and SPELLINGS[key](value) or { [key] = value }) do
      json[json_key] = json_value
    end
  end
  for _, key in ipairs(LISTS) do
    json[key] = thing[key] and {}
    for i, item in ipairs(thing[key] or {}) do
      json[key][i] = respell(item)
    end
  end
  json.objectGroup, json.objectgroup = nil, thing.objectGroup and respell(thing.objectGroup)
  return json
end

--- A tileset is embedded, or exported beside the map, or left in Tiled's own file.
local function tileset_json(tileset, folder)
  local exported = tileset.exportfilename
  if not tileset.tilewidth and not (exported and exported:lower():find("%.lua$")) then
    return { firstgid = tileset.firstgid, source = tileset.filename }
  end
  local json = respell(tileset.tilewidth and tileset or tiled.load(folder .. exported))
  json.firstgid = tileset.firstgid
  return json
end

local function has_chunks(layers)
  for _, layer in ipairs(layers) do
    if layer.chunks or has_chunks(layer.layers or {}) then return true end
  end
  return false
end

--- The files that the map names are beside `path`.
function tiled.to_json(map, path)
  if getmetatable(map) then refuse("STI has changed this table: pass the path of the map's .lua file") end
  if not map.luaversion or type(map.layers) ~= "table" or type(map.tilesets) ~= "table" then
    refuse(path .. ": is not a map that Tiled exported for Lua: it lacks luaversion, layers or tilesets")
  end
  local json = respell(map)
  json.type, json.infinite, json.tilesets = "map", has_chunks(map.layers), {}
  for i, tileset in ipairs(map.tilesets) do
    json.tilesets[i] = tileset_json(tileset, path:match("^(.-)[^/\\]*$"))
  end
  return encode(json)
end

return tiled

-- Lua's values as C's and back, and the objects that hold a struct.
local here = (...):match("(.-)[^.]*$")
local ffi = require("ffi")
local C = require(here .. "library")

local values = { read = {}, write = {}, words = {} }
local read, write = values.read, values.write
local NAN = 0 / 0
local OWN_FOLDER = debug.getinfo(1, "S").source:match("^(.*)values%.lua$")

--- Raises "JIB_BAD_DT: ..." at the game's own line.
function values.fail(code, message)
  local level = 2
  while OWN_FOLDER and debug.getinfo(level, "S") do
    if debug.getinfo(level, "S").source:sub(1, #OWN_FOLDER) ~= OWN_FOLDER then break end
    level = level + 1
  end
  error(code .. ": " .. message, level)
end

function values.check(status, message)
  if status == 0 then return end
  values.fail(ffi.string(C.jib_status_name(status)), ffi.string(message or C.jib_status_message(status)))
end

local function refuse(name, rule) values.fail("JIB_BAD_VALUE", name .. " must be " .. rule) end

--- Anything but a number becomes NaN, which the library refuses.
function values.real(value) return type(value) == "number" and value or NAN end

local real = values.real

local function whole(value, name, least, most)
  if type(value) == "number" and value % 1 == 0 and value >= least and value <= most then return value end
  refuse(name, "a whole number of 32 bits")
end

function values.integer(value, name) return whole(value, name, -2 ^ 31 + 1, 2 ^ 31 - 1) end

function values.bits(value, name) return whole(value, name, 0, 2 ^ 32 - 1) end

function values.choice(words, value, name)
  for index, word in ipairs(words) do
    if word == value then return index - 1 end
  end
  refuse(name, "one of " .. table.concat(words, ", "))
end

function values.check_table(value, name)
  if type(value) ~= "table" then refuse(name, "a table, not " .. type(value)) end
end

--- A NUL would cut it short.
function values.text(value)
  if type(value) ~= "string" then refuse("a name", "a string, not " .. type(value)) end
  return (value:gsub("%z", "?"))
end

--- For a struct to point to, for as long as `kept` lives.
function values.kept_text(value, kept)
  if not value then return nil end
  kept[#kept + 1] = values.text(value)
  return kept[#kept]
end

--- A mistyped option would pass for one that was left out.
function values.check_options(options, name, known)
  values.check_table(options, name)
  for key in pairs(options) do
    values.choice(known, key, ("%s has %q, but each key"):format(name, tostring(key)))
  end
end

--- Lays the fields that are given over a struct of numbers.
function values.write_given(c, known, given, name)
  if given == nil then return end
  values.check_options(given, name, known)
  for _, key in ipairs(known) do
    if given[key] ~= nil then c[key] = real(given[key]) end
  end
end

function values.index(from_zero) return from_zero >= 0 and from_zero + 1 or nil end

function values.string(pointer) return pointer ~= nil and ffi.string(pointer) or nil end

function values.strings(pointers)
  local list = {}
  while pointers ~= nil and pointers[#list] ~= nil do
    list[#list + 1] = ffi.string(pointers[#list])
  end
  return list
end

-- Lists

function values.at_most(most, items, name)
  values.check_table(items, name)
  if #items > most then values.fail("JIB_TOO_MANY", name .. " holds at most " .. most) end
  return items
end

function values.list(array, count, read_item)
  local items = {}
  for i = 1, count do
    items[i] = read_item(array[i - 1])
  end
  return items
end

function values.array(kind, items, kept, write_item)
  values.check_table(items, "a list")
  local array = ffi.new(kind, #items)
  if kept then kept[#kept + 1] = array end
  for i = 1, #items do
    write_item(array, i - 1, items[i])
  end
  return array
end

local buffers = {} -- by type: { array, capacity }

--- All that a function lists, when it writes what fits and returns how many there are.
function values.collect(kind, read_item, list)
  local buffer = buffers[kind] or { nil, 0 }
  local count = list(buffer[1], buffer[2])
  if count > buffer[2] then
    buffer = { ffi.new(kind, 2 * count), 2 * count }
    buffers[kind] = buffer
    list(buffer[1], buffer[2])
  end
  return values.list(buffer[1], count, read_item)
end

-- Points and rectangles, by name or by position

function read.jib_vec2(c) return { x = c.x, y = c.y } end

function read.jib_rect(c) return { x = c.x, y = c.y, width = c.width, height = c.height } end

function read.jib_mat4(c) return values.list(c.m, 16, tonumber) end

function write.jib_vec2(c, value)
  values.check_table(value, "a point")
  c.x, c.y = real(value.x or value.width or value[1]), real(value.y or value.height or value[2])
end

function write.jib_rect(c, value)
  values.check_table(value, "a rectangle")
  c.x, c.y = real(value.x or value[1]), real(value.y or value[2])
  c.width, c.height = real(value.width or value[3]), real(value.height or value[4])
end

-- Objects. Each keeps its struct as `_c`

function values.blank(class) return setmetatable({ _c = class._new() }, class) end

local function construct(class, ...)
  local object = values.blank(class)
  if class.init then class.init(object, ...) end
  return object
end

--- Another class's bytes would be read as this one's struct.
function values.struct_of(class, value)
  if getmetatable(value) ~= class then refuse("this argument", "a " .. class._name) end
  return value._c
end

function values.copy_into(class, c, value) ffi.copy(c, values.struct_of(class, value), class._size) end

function values.copy_of(class, c)
  local object = values.blank(class)
  ffi.copy(object._c, c, class._size)
  return object
end

function values.class(name)
  local class = setmetatable({ _name = name }, { __call = construct })
  class.__index = class

  --- Becomes the same as `other`, with no allocation: for rollback.
  function class:copy_from(other)
    values.copy_into(class, self._c, other)
    return self
  end

  --- A save state: a copy that carries on exactly as this one would.
  function class:clone() return values.blank(class):copy_from(self) end

  return class
end

function values.hold(class, kind, length)
  local make = ffi.typeof(kind)
  class._new = length and function() return make(length) end or make
  class._size = ffi.sizeof(class._new())
end

--- Each read gives a copy: a reference into the struct would not keep it alive.
function values.add_fields(class, getters)
  function class.__index(object, key)
    local getter = getters[key]
    if getter then return getter(object._c) end
    return class[key]
  end
  function class.__newindex(_, key) error(("a %s's %s cannot be set"):format(class._name, key), 2) end
end

values.Level = values.class("Level")

function values.level(level) return level and values.struct_of(values.Level, level) or nil end

return values

-- Rigs from presets, tables and files. The library decides what each key means.
local here = (...):match("(.-)[^.]*$")
local ffi = require("ffi")
local C, files, values = require(here .. "library"), require(here .. "files"), require(here .. "values")

local rigs = { null = setmetatable({}, { __tostring = function() return "null" end }) }
local Rig = values.class("Rig")
values.hold(Rig, "jib_rig")
rigs.Rig = Rig

local reader, value_c = ffi.new("jib_rig_reader"), ffi.new("jib_value")
local problem, pair = ffi.new("jib_problem"), ffi.new("jib_vec2")
local OFF = 1e300

local function is_object(value) return type(value) == "table" and value ~= rigs.null and value[1] == nil end

--- Its kind, its text, and its numbers.
local function describe(value)
  local kind = type(value)
  if value == rigs.null then return "null", "null" end
  if kind == "string" then return "text", values.text(value) end
  if kind == "number" then return "number", tostring(value), value end
  if kind == "boolean" then return "bool", tostring(value), value and 1 or 0 end
  if kind ~= "table" then return "other", kind end
  if is_object(value) then return "object", "a table" end
  local x, y = value[1], value[2]
  if #value == 2 and type(x) == "number" and y == rigs.null then return "only-x", "half a pair", x end
  if #value == 2 and x == rigs.null and type(y) == "number" then return "only-y", "half a pair", 0, y end
  if #value ~= 2 or type(x) ~= "number" or type(y) ~= "number" then return "other", "a list of " .. #value end
  return "pair", ("{%s, %s}"):format(x, y), x, y
end

local lent_text -- luacheck: ignore (it keeps alive the string that value_c points to)

local function lend(value)
  local kind, text, x, y = describe(value)
  lent_text = text
  value_c.kind, value_c.text = values.choice(values.words.ValueKind, kind, "kind"), text
  value_c.number.x, value_c.number.y = x or 0, y or 0
  return value_c
end

local function add_members(object, group)
  for name, value in pairs(object) do
    name = values.text(tostring(name))
    C.jib_rig_reader_add(reader, group, name, lend(value))
    if not group and is_object(value) then add_members(value, name) end
  end
end

--- Lays the keys over `c`, unless that is nil, and leaves them in the reader's patch.
local function read_keys(c, keys)
  if not is_object(keys) then values.fail("JIB_BAD_RIG", "a rig is a preset's name, a Rig, or a table of keys") end
  ffi.fill(reader, ffi.sizeof(reader))
  add_members(keys, nil)
  values.check(C.jib_rig_reader_finish(reader, c), reader.error.text)
end

local function load_preset(c, name)
  C.jib_preset_indirect(c, values.text(name))
  if C.jib_rig_validate(c, nil) == 0 then return end
  local names = {}
  for index, preset in ipairs(rigs.presets()) do
    names[index] = preset.name
  end
  values.fail("JIB_UNKNOWN_PRESET", ("no preset is named %q; there are %s"):format(name, table.concat(names, ", ")))
end

local function load(c, source)
  if getmetatable(source) == Rig then return values.copy_into(Rig, c, source) end
  if type(source) == "string" then return load_preset(c, source) end
  C.jib_rig_default_indirect(c)
  read_keys(c, source)
end

local function validate(c)
  local status = C.jib_rig_validate(c, problem)
  if status ~= 0 then values.check(status, ffi.string(problem.key) .. " " .. ffi.string(problem.rule)) end
end

function values.write.jib_rig(c, source)
  load(c, source)
  validate(c)
end

function values.read.jib_rig(c) return values.copy_of(Rig, c) end

function values.write.jib_patch(c, keys)
  read_keys(nil, keys)
  ffi.copy(c, reader.patch, ffi.sizeof("jib_patch"))
end

--- A table's keys go over the rig that is in `c` already.
function rigs.write_tuning(c, source)
  if is_object(source) and getmetatable(source) ~= Rig then return read_keys(c, source) end
  values.write.jib_rig(c, source)
end

--- Lays `keys` over a preset, a Rig or a table.
function Rig:init(source, keys)
  load(self._c, source or {})
  if keys then read_keys(self._c, keys) end
end

local GAME_FIELDS = { "view", "body", "run_speed", "jump_height", "fall_speed", "units_per_pixel" }

--- A preset, adapted to what you know of your game. Any field left out follows the others.
function rigs.preset_for(name, game)
  local rig, game_c = values.blank(Rig), ffi.new("jib_game")
  load_preset(rig._c, name)
  game = game or {}
  values.check_options(game, "the game", GAME_FIELDS)
  for _, field in ipairs({ "view", "body" }) do
    if game[field] ~= nil then values.check_table(game[field], field) end
  end
  values.write.jib_game(game_c, game)
  local status = C.jib_preset_check(name, game_c, problem)
  if status ~= 0 then values.check(status, ffi.string(problem.key) .. " " .. ffi.string(problem.rule)) end
  C.jib_preset_for_indirect(rig._c, name, game_c)
  return rig
end

--- Reads the text of a rig file. Errors call it `name`.
function Rig.parse(text, name)
  local rig = values.blank(Rig)
  if not C.jib_rig_from_json(rig._c, text, #text, name or "the rig", files.error) then files.fail("JIB_BAD_RIG") end
  return rig
end

function Rig.load(path) return Rig.parse(assert(files.read(path)), path) end

local function from_library(row, value)
  if value.x == OFF then return rigs.null end
  if row.type == "choice" then return row.choices[value.x + 1] end
  if row.type == "bool" then return value.x ~= 0 end
  return row.type == "pair" and { value.x, value.y } or value.x
end

function Rig:get(key)
  key = values.text(key)
  local row = C.jib_param_find(key)
  if row == nil then
    local nearest = ffi.string(C.jib_param_nearest(key).key)
    values.fail("JIB_UNKNOWN_KEY", ("%s: unknown key; did you mean %s?"):format(key, nearest))
  end
  values.check(C.jib_rig_get(self._c, key, pair))
  return from_library(values.read.jib_param(row), pair)
end

--- Keys that depend on each other may be set in any order: a camera checks the whole.
function Rig:set(key, value)
  ffi.fill(reader, ffi.sizeof(reader))
  values.check(C.jib_patch_set(reader.patch, values.text(key), lend(value), reader.error), reader.error.text)
  C.jib_patch_apply(reader.patch, self._c)
  return self
end

--- Every rig key, in pipeline order: enough to build sliders from.
function rigs.params()
  local rows = {}
  for index = 1, C.jib_param_count() do
    local row = values.read.jib_param(C.jib_param_at(index - 1))
    row.default, row.suggested = from_library(row, row.default_value), from_library(row, row.suggested)
    row.default_value, row.offset = nil, nil
    rows[index] = row
  end
  return rows
end

--- Each preset's name, and a line of help on what it is for.
function rigs.presets()
  local rows = {}
  for at = 0, C.jib_preset_count() - 1 do
    rows[at + 1] = { name = ffi.string(C.jib_preset_name(at)), help = ffi.string(C.jib_preset_help(at)) }
  end
  return rows
end

return rigs

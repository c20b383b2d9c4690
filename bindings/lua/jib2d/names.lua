-- Zones by name, and the results that hold names. The names are those of `camera.level`.
local here = (...):match("(.-)[^.]*$")
local ffi = require("ffi")
local C, values = require(here .. "library"), require(here .. "values")
local Camera = require(here .. "generated").Camera

local switch_zone, in_zone = Camera.switch_zone, Camera.in_zone
local live, event = ffi.new("jib_live"), ffi.new("jib_camera_event")

local NO_EVENTS = setmetatable({}, { __newindex = function() error("a list of no events cannot be changed", 2) end })
local NAMES_BY_KIND = {
  ["room-entered"] = "room_names",
  ["room-left"] = "room_names",
  ["zone-entered"] = "zone_names",
  ["zone-left"] = "zone_names",
}

local function name_at(level, list, index)
  local name = level and list and index and level[list][index]
  return name ~= "" and name or nil
end

--- The first index from `start` on that has this name.
local function find(names, name, start)
  for index = start, #names do
    if names[index] == name and name ~= "" then return index end
  end
end

local function index_of(level, zone)
  if type(zone) ~= "string" then return zone end
  if not level then values.fail("JIB_BAD_VALUE", ("no zone is named %q: set the camera's level first"):format(zone)) end
  local found = values.level(level) and find(level.zone_names, zone, 1)
  if found then return found end
  local known = {}
  for index, name in ipairs(level.zone_names) do
    if find(level.zone_names, name, 1) == index then known[#known + 1] = ("%q"):format(name) end
  end
  local message = "no zone is named %q; the level's names are {%s}"
  values.fail("JIB_BAD_VALUE", message:format(zone, table.concat(known, ", ")))
end

--- Makes a zone active wherever the target is, until it is switched off. A name is that of the first such zone.
function Camera:switch_zone(zone, on) return switch_zone(self, index_of(self.level, zone), on) end

--- Whether a zone, or any with this name, is active, be it the highest or not.
function Camera:in_zone(zone)
  local index = index_of(self.level, zone)
  while not in_zone(self, index) do
    index = type(zone) == "string" and find(self.level.zone_names, zone, index + 1)
    if not index then return false end
  end
  return true
end

--- What directs the camera now: the indices `room`, `polygon`, `zone`, `rail` and `shot`, or nil for none;
--- `zone_name`; and the flags `blending`, `waiting` and `at_rest`.
function Camera:live()
  C.jib_camera_live_indirect(live, self._c)
  local parts = values.read.jib_live(live)
  parts.zone_name = name_at(self.level, "zone_names", parts.zone)
  return parts
end

--- What happened in the last update, in order. Each event has a `kind`, such as "zone-entered", and may have an
--- `index` and a `name`. Playing shots takes out "shots-over".
function Camera:events()
  if C.jib_camera_events(self._c) == 0 then return NO_EVENTS end
  local events = {}
  for i = 0, C.jib_camera_event_count(self._c) - 1 do
    C.jib_camera_event_at_indirect(event, self._c, i)
    local each = values.read.jib_camera_event(event)
    each.name = name_at(self.level, NAMES_BY_KIND[each.kind], each.index)
    events[i + 1] = each
  end
  return events
end

-- Making and updating a camera, and its level.
local here = (...):match("(.-)[^.]*$")
local ffi = require("ffi")
local C, jib, values = require(here .. "library"), require(here .. "generated"), require(here .. "values")
local check, real, write = values.check, values.real, values.write

local Camera, Level = jib.Camera, values.Level
local rig, viewport, problem = ffi.new("jib_rig"), ffi.new("jib_vec2"), ffi.new("jib_problem")
local point = ffi.new("jib_target") -- only its position and heading are ever written
local targets, weights = ffi.new("jib_target[?]", jib.MAX_TARGETS), ffi.new("double[?]", jib.MAX_TARGETS)
local scene = ffi.new("jib_scene")

values.hold(Level, "jib_level")
Level.clone, Level.copy_from = nil, nil -- a level never changes

--- Copies the rooms, zones, cues, rails and polygons, and fails if one is invalid.
function Level:init(parts)
  self._kept = {}
  write.jib_level(self._c, parts, self._kept)
  for key in pairs(parts) do
    if not ffi.offsetof("jib_level", tostring(key)) then
      values.fail("JIB_BAD_LEVEL", ("a level has no %q: for a map, call jib.load_map()"):format(tostring(key)))
    end
  end
  local status = C.jib_level_validate(self._c, problem)
  if status == 0 then return end
  local place = ffi.string(problem.key) .. (problem.index < 0 and "" or ("[%d]"):format(problem.index + 1))
  check(status, place .. " " .. ffi.string(problem.rule))
end

function Camera:init(width, height, source)
  write.jib_rig(rig, source or "smooth")
  viewport.x, viewport.y = real(width), real(height)
  check(C.jib_camera_init_indirect(self._c, rig, viewport))
end

--- A game's own table may use the name for something else.
local function heading_of(body) return type(body.heading) == "number" and body.heading or nil end

local function store_group(group)
  if #group > jib.MAX_TARGETS then values.fail("JIB_TOO_MANY", "a group holds at most " .. jib.MAX_TARGETS) end
  for i = 1, #group do
    local member = group[i] or { x = 0, y = 0, weight = 0 }
    write.jib_target(targets[i - 1], member.position and member or { position = member, heading = heading_of(member) })
    weights[i - 1] = real(member.weight or 1)
  end
  scene.targets, scene.weights, scene.target_count = targets, weights, #group
end

local function store_one(target)
  if target.position then
    write.jib_target(targets[0], target)
    return targets
  end
  point.position.x, point.position.y = real(target.x or target[1]), real(target.y or target[2])
  local heading = heading_of(target)
  point.heading, point.has_heading = heading or 0, heading ~= nil
  return point
end

local function is_group(subject)
  local first = subject[1]
  return type(first) == "table" or first == false or next(subject) == nil and getmetatable(subject) == nil
end

--- Call once a frame, after physics, with a point, a target, a list of those, or nil to hold the aim.
function Camera:update(subject, dt)
  if subject ~= nil and type(subject) ~= "table" then
    values.fail("JIB_BAD_TARGET", "a camera follows {x = , y = }, {position = }, a list of those, or nil")
  end
  if subject and not subject.x and not subject.position and is_group(subject) then
    store_group(subject)
  else
    local one = subject and store_one(subject)
    if not self.level and not self._recording then return check(C.jib_camera_update(self._c, one, real(dt))) end
    scene.targets, scene.weights, scene.target_count = one, nil, one and 1 or 0
  end
  scene.level = values.level(self.level)
  check(C.jib_camera_update_scene(self._c, scene, real(dt)))
  if self._recording then self._recording:after_update(scene, dt) end
end

--- Takes the bounds and the level of what jib.load_map() gave.
function Camera:set_map(map)
  local bounds = map.bounds
  if bounds then
    self:set_bounds(bounds.x, bounds.y, bounds.width, bounds.height)
  else
    self:clear_bounds()
  end
  self.level = map.level
  self:cut()
end

function Camera:copy_from(other)
  values.copy_into(Camera, self._c, other)
  self.level = other.level
  return self
end

-- Making and updating a camera, and its level.
local here = (...):match("(.-)[^.]*$")
local ffi = require("ffi")
local C, jib, values = require(here .. "library"), require(here .. "generated"), require(here .. "values")
local check, real, write = values.check, values.real, values.write

local Camera, Level = jib.Camera, values.Level
local rig, viewport, problem = ffi.new("jib_rig"), ffi.new("jib_vec2"), ffi.new("jib_problem")
local targets, weights = ffi.new("jib_target[?]", jib.MAX_TARGETS), ffi.new("double[?]", jib.MAX_TARGETS)
local scene = ffi.new("jib_scene")

values.hold(Level, "jib_level")
Level.clone, Level.copy_from = nil, nil -- a level never changes

local function names_of(parts)
  local names = {}
  for index, part in ipairs(parts or {}) do
    names[index] = type(part.name) == "string" and part.name or ""
  end
  return names
end

--- Copies the rooms, zones, cues, rails and polygons, and fails if one is invalid. A room or a zone may have a `name`.
function Level:init(parts)
  self._kept = {}
  write.jib_level(self._c, parts, self._kept)
  self.room_names, self.zone_names = names_of(parts.rooms), names_of(parts.zones)
  for key in pairs(parts) do
    if not ffi.offsetof("jib_level", tostring(key)) then
      values.fail("JIB_BAD_LEVEL", ("a level has no %q: for a map, call jib.load_map()"):format(tostring(key)))
    end
  end
  local status = C.jib_level_validate(self._c, problem)
  if status == 0 then return end
  local place = ffi.string(problem.key) .. (problem.index < 0 and "" or ("[%d]"):format(problem.index + 1))
  local at = problem.has_crossing and (", as it does at (%.9g, %.9g)"):format(problem.crossing.x, problem.crossing.y)
  check(status, place .. " " .. ffi.string(problem.rule) .. (at or ""))
end

function Camera:init(width, height, source)
  write.jib_rig(rig, source or "smooth")
  viewport.x, viewport.y = real(width), real(height)
  check(C.jib_camera_init_indirect(self._c, rig, viewport))
end

--- A point's or a size's two numbers, or else two zeros and false.
local function pair_of(value)
  if type(value) ~= "table" then return 0, 0, false end
  local x, y = value.x or value.width or value[1], value.y or value.height or value[2]
  if type(x) ~= "number" or type(y) ~= "number" then return 0, 0, false end
  return x, y, true
end

--- A point may be the game's own table, so a field of another type than a target's is left to the game.
local function store_point(c, body)
  local facing, heading = body.facing, body.heading
  c.position.x, c.position.y = real(body.x or body[1]), real(body.y or body[2])
  c.size.x, c.size.y = pair_of(body.size)
  c.velocity.x, c.velocity.y, c.has_velocity = pair_of(body.velocity)
  c.input.x, c.input.y = pair_of(body.input)
  c.ground_velocity.x, c.ground_velocity.y = pair_of(body.ground_velocity)
  c.facing = (facing == 1 or facing == -1) and facing or 0
  c.grounded = body.grounded == true
  c.heading, c.has_heading = type(heading) == "number" and heading or 0, type(heading) == "number"
end

local function store(c, body) return (body.position and write.jib_target or store_point)(c, body) end

local function store_group(group)
  if #group > jib.MAX_TARGETS then values.fail("JIB_TOO_MANY", "a group holds at most " .. jib.MAX_TARGETS) end
  for i = 1, #group do
    local member = group[i] or { x = 0, y = 0, weight = 0 }
    store(targets[i - 1], member)
    weights[i - 1] = real(member.weight or 1)
  end
  scene.targets, scene.weights, scene.target_count = targets, weights, #group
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
    local one = subject and targets
    if one then store(targets[0], subject) end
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

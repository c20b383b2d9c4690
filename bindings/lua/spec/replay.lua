-- Lua's side of tests/bindings/test_agreement.py, which describes the questions.
local jib, dkjson = require("jib2d"), require("dkjson")

local function step(camera, rigs, frame)
  if frame.rig then camera:set_rig(rigs[frame.rig + 1]) end
  if frame.zoom then camera:set_zoom(frame.zoom) end
  if frame.rotation then camera:set_rotation(frame.rotation) end
  if frame.trauma then camera:add_trauma(frame.trauma) end
  if frame.cut then camera:cut() end
  if frame.warp then camera:warp(unpack(frame.warp)) end
  camera:update(#frame.targets > 1 and frame.targets or frame.targets[1], frame.dt)
  local exact, drawn = camera:view().exact, camera:view().position
  local row = "[%.17g, %.17g, %.17g, %.17g, %.17g, %.17g]"
  return row:format(exact.position.x, exact.position.y, exact.zoom, exact.rotation, drawn.x, drawn.y)
end

local function play(run)
  local camera, rows = jib.Camera(run.view[1], run.view[2], run.rigs[1]), {}
  if run.bounds then camera:set_bounds(unpack(run.bounds)) end
  if #run.rooms > 0 then camera.level = jib.Level({ rooms = run.rooms }) end
  for index, frame in ipairs(run.frames) do
    rows[index] = step(camera, run.rigs, frame)
  end
  return "[" .. table.concat(rows, ",") .. "]"
end

local function rewrite(text)
  local read, rig = pcall(jib.Rig.parse, text)
  if not read then return assert(rig:find("JIB_"), rig) and "null" end
  local keys = {}
  for _, param in ipairs(jib.params()) do
    local value = rig:get(param.key)
    keys[param.key] = value == jib.null and dkjson.null or value
  end
  return dkjson.encode(keys)
end

local answers = {}
for index, item in ipairs((dkjson.decode(io.read("*a")))) do
  answers[index] = (arg[1] == "rigs" and rewrite or play)(item)
end
print("[" .. table.concat(answers, ",") .. "]")

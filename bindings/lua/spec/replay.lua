-- Lua's side of tests/bindings/test_agreement.py, which describes the questions.
local jib, dkjson = require("jib2d"), require("dkjson")

local function exactly(...) return ("%.17g,"):rep(select("#", ...)):format(...):sub(1, -2) end

local function outputs(view)
  local exact, drawn = view.exact, view.position
  return exactly(exact.position.x, exact.position.y, exact.zoom, exact.rotation, drawn.x, drawn.y)
end

local function step(camera, rigs, frame)
  if frame.rig then camera:set_rig(rigs[frame.rig + 1]) end
  if frame.zoom then camera:set_zoom(frame.zoom) end
  if frame.rotation then camera:set_rotation(frame.rotation) end
  if frame.trauma then camera:add_trauma(frame.trauma) end
  if frame.cut then camera:cut() end
  if frame.warp then camera:warp(unpack(frame.warp)) end
  camera:update(#frame.targets > 1 and frame.targets or frame.targets[1], frame.dt)
  return "[" .. outputs(camera:view()) .. "]"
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

local function command(camera, frame)
  if frame.zone_on then camera:switch_zone(frame.zone_on) end
  if frame.zone_off then camera:switch_zone(frame.zone_off, false) end
  if frame.insets then camera:set_insets(frame.insets) end
  if frame.comfort then camera:set_comfort(frame.comfort) end
  if frame.shake then camera:shake(unpack(frame.shake)) end
  if frame.time_scale then camera:set_time_scale(frame.time_scale) end
  if frame.gravity then camera:set_gravity(unpack(frame.gravity)) end
  if frame.zoom_to then camera:zoom_to(unpack(frame.zoom_to)) end
  if frame.shot then camera:play_shots({ frame.shot }) end
  if frame.continue_shots then camera:continue_shots() end
  if frame.restart then camera:restart() end
  if frame.restore then camera:restore(frame.restore) end
end

local function tell_frame(camera, frame)
  command(camera, frame)
  camera:update(frame.target, frame.dt)
  local events, live, null = {}, camera:live(), dkjson.null
  for i, event in ipairs(camera:events()) do
    events[i] = { event.kind:gsub("-", "_"), event.index and event.index - 1 or null, event.name or null }
  end
  local asked = dkjson.encode({ events, live.zone_name or null, live.waiting, live.at_rest, camera:in_zone("water") })
  return ("[%s,[%s],%s"):format(outputs(camera:view()), exactly(camera:filled_area()), asked:sub(2))
end

local function tell(story)
  local camera, rows = jib.Camera(640, 480, "platformer"), {}
  camera.level = jib.parse_map(story.level).level
  local recording = camera:record(story.record)
  for index, frame in ipairs(story.frames) do
    rows[index] = tell_frame(camera, frame)
  end
  recording:stop()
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
  answers[index] = (({ rigs = rewrite, story = tell })[arg[1]] or play)(item)
end
print("[" .. table.concat(answers, ",") .. "]")

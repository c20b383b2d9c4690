-- The jib tool, as the other end of a file.
local tool = {}

function tool.output_of(command)
  local pipe = assert(io.popen(command))
  local text = pipe:read("*a")
  pipe:close()
  return text
end

--- The drawn x of each frame of a trace.
function tool.replayed(path)
  local rows, replayed = tool.output_of("build/jib run " .. path):gmatch("[^\r\n]+"), {}
  local column = select(2, rows():match("^(.*)draw_x"):gsub(",", ""))
  for row in rows do
    replayed[#replayed + 1] = tonumber(row:match("^" .. ("[^,]*,"):rep(column) .. "([^,]*)"))
  end
  return replayed
end

--- Gives a recorded camera, a function that updates it for some frames, and one that ends the run.
--- The last gives the x that was drawn on each frame, and the same as the tool replays it.
function tool.recorded(camera)
  local path, taken = os.tmpname(), {}
  local recording = camera:record(path)
  local function run(frames, target)
    for _ = 1, frames do
      camera:update(target, 1 / 60)
      taken[#taken + 1] = camera:view().position.x
    end
    return camera:view()
  end
  local function finish()
    recording:stop()
    local replayed = tool.replayed(path)
    os.remove(path)
    return taken, replayed
  end
  return camera, run, finish
end

return tool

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

return tool

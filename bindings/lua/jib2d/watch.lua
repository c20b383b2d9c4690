-- Following a rig file as it is saved.
local here = (...):match("(.-)[^.]*$")
local files, Rig = require(here .. "files"), require(here .. "rigs").Rig

local POLL_SECONDS = 0.1

local Watch = {}
Watch.__index = Watch

function Watch:_tune()
  for _, camera in ipairs(self._cameras) do
    camera:tune(self.rig)
  end
end

--- By its bytes, as two saves may have one size and one time stamp. Gives why it is refused.
function Watch:_reload()
  local text, unread = files.read(self._path)
  if not text then return unread end
  if text == self._text then return nil end
  local parsed, rig = pcall(Rig.parse, text, self._path)
  if not parsed then return rig end
  self.rig, self._text = rig, text
  self:_tune()
end

--- Call each frame.
function Watch:update(dt)
  self._waited = self._waited + dt
  if self._waited < POLL_SECONDS then return end
  local fault = self:_reload()
  self._repeats = fault == self.error and self._repeats + 1 or 0
  -- A fault that is seen only once may be an editor halfway through saving.
  if fault and self._repeats == 1 then io.stderr:write(fault, "; keeping the last good rig\n") end
  self.error, self._waited = fault, 0
end

--- Tunes the cameras from a rig file, now and whenever it is saved. It must be good at the start.
return function(path, ...)
  local watch = setmetatable({ _path = path, _cameras = { ... }, _waited = 0, _repeats = 0 }, Watch)
  local fault = watch:_reload()
  if fault then error(fault, 2) end
  return watch
end

-- Recording a camera as a trace.
local here = (...):match("(.-)[^.]*$")
local ffi = require("ffi")
local C, files, values = require(here .. "library"), require(here .. "files"), require(here .. "values")
local Camera = require(here .. "generated").Camera

ffi.cdef([[
size_t jib_recorder_size(void);
bool jib_recorder_start(void *recorder, const jib_camera *camera, void *error);
int32_t jib_recorder_write(void *recorder, jib_camera *camera, const jib_scene *scene, double dt, char *text,
                           int32_t capacity, void *error);
bool jib_recorder_is_due(const jib_camera *camera);
]])

local Recording = {}
Recording.__index = Recording

local room = 4096
local text = ffi.new("char[?]", room)

--- Gives nil and a message on failure. Each write is flushed, so that a crash loses nothing.
function Recording:_append(scene, dt)
  local length = C.jib_recorder_write(self._recorder, self._camera._c, scene, dt, text, room, files.error)
  if length < 0 then return nil, files.last_failure() end
  if length > room then
    room, text = length, ffi.new("char[?]", length)
    return self:_append(scene, dt)
  end
  local written, message = self._file:write(ffi.string(text, length))
  if not written then return nil, message end
  return self._file:flush()
end

function Recording:_detach()
  if self._camera._recording ~= self then return end
  self._camera._recording = nil
  self._file:close()
end

--- A fault ends the recording, and not the game.
function Recording:after_update(scene, dt)
  local appended, message = self:_append(scene, dt)
  if appended then return end
  self.error = message
  io.stderr:write("Jib stopped recording: ", message, "\n")
  self:_detach()
end

function Recording:after_command()
  if C.jib_recorder_is_due(self._camera._c) then self:after_update(nil, 0) end
end

function Recording:stop()
  if self._camera._recording == self then self:after_update(nil, 0) end
  self:_detach()
end

--- Writes each command and update to a file, with the rig and the level. Call before the first update.
function Camera:record(path)
  if self._recording then values.fail("JIB_BAD_VALUE", "the camera has a recording already") end
  local recorder = files.allocate(C.jib_recorder_size())
  if not C.jib_recorder_start(recorder, self._c, files.error) then files.fail("JIB_BAD_VALUE") end
  local file = assert(io.open(path, "wb"))
  self._recording = setmetatable({ _camera = self, _recorder = recorder, _file = file }, Recording)
  return self._recording
end

-- Recording a camera as a trace.
local here = (...):match("(.-)[^.]*$")
local ffi = require("ffi")
local C, files, values = require(here .. "library"), require(here .. "files"), require(here .. "values")
local Camera = require(here .. "generated").Camera

ffi.cdef([[
size_t jib_recorder_size(void);
bool jib_recorder_start(void *recorder, jib_camera *camera, void *error);
int32_t jib_recorder_write(void *recorder, jib_camera *camera, const jib_scene *scene, double dt, char *text,
                           int32_t capacity, void *error);
bool jib_recorder_is_due(const jib_camera *camera);
void *jib_trace_file_open(const char *path, void *error);
bool jib_trace_file_append(void *file, const char *rows, int32_t size, void *error);
bool jib_trace_file_close(void *file, void *error);
]])

local Recording = {}
Recording.__index = Recording

local room = 4096
local text = ffi.new("char[?]", room)

local function close_file(file) C.jib_trace_file_close(file, nil) end

--- On failure, files.error says why.
function Recording:_append(scene, dt)
  local length = C.jib_recorder_write(self._recorder, self._camera._c, scene, dt, text, room, files.error)
  if length > room then
    room, text = length, ffi.new("char[?]", length)
    return self:_append(scene, dt)
  end
  return length >= 0 and C.jib_trace_file_append(self._file, text, length, files.error)
end

function Recording:_detach()
  if self._camera._recording ~= self then return end
  self._camera._recording = nil
  close_file(ffi.gc(self._file, nil))
end

--- A fault ends the recording, and not the game.
function Recording:after_update(scene, dt)
  if self:_append(scene, dt) then return end
  self.error = files.last_failure()
  io.stderr:write("Jib stopped recording: ", self.error, "\n")
  self:_detach()
end

function Recording:after_command()
  if C.jib_recorder_is_due(self._camera._c) then self:after_update(nil, 0) end
end

function Recording:stop()
  if self._camera._recording == self then self:after_update(nil, 0) end
  self:_detach()
end

--- Writes each command and update from now on to a file, with the rig and the level. Earlier runs are kept.
function Camera:record(path)
  if self._recording then values.fail("JIB_BAD_VALUE", "the camera has a recording already") end
  local recorder = files.allocate(C.jib_recorder_size())
  if not C.jib_recorder_start(recorder, self._c, files.error) then files.fail("JIB_BAD_VALUE") end
  local file = C.jib_trace_file_open(values.text(path), files.error)
  if file == nil then files.fail("JIB_BAD_VALUE") end
  self._recording = setmetatable({ _camera = self, _recorder = recorder, _file = ffi.gc(file, close_file) }, Recording)
  return self._recording
end

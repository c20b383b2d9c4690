-- Drawing through a view in LÖVE. Jib's screen is in device pixels, and LÖVE's in window points.
local here = (...):match("(.-)[^.]*$")
local jib = require(here .. "generated")

local Camera, View = jib.Camera, jib.View
local scissors = {} -- those that each open attach() replaced

--- Fits a game designed at this size into the window. Call at the start, and in love.resize.
function Camera:fit(width, height, fit)
  local across, down = love.graphics.getPixelDimensions()
  if across > 0 and down > 0 then
    self:set_pane(jib.pane_fit(0, 0, across, down, width, height, fit, love.graphics.getDPIScale()))
  end
end

local function clip_to(pane)
  local area, density = pane.area, pane.density
  scissors[#scissors + 1] = { love.graphics.getScissor() }
  love.graphics.push()
  love.graphics.intersectScissor(area.x / density, area.y / density, area.width / density, area.height / density)
end

--- Until detach(), drawing is in world coordinates, and clipped to the pane.
function View:attach()
  local pane, affine = self.pane, self:affine()
  local scale = self.zoom * pane.scale / pane.density
  clip_to(pane)
  love.graphics.translate(affine.e / pane.density, affine.f / pane.density)
  love.graphics.rotate(math.rad(self.rotation))
  love.graphics.scale(scale, self.y_up and -scale or scale)
end

function View.detach()
  local scissor = table.remove(scissors) or error("detach() needs an attach() before it", 2)
  love.graphics.pop()
  love.graphics.setScissor(unpack(scissor))
end

function Camera:attach() self:view():attach() end

--- Until detach(), drawing keeps still over the pane, in the design's pixels from its corner.
function Camera:attach_hud()
  local pane = self:view().pane
  clip_to(pane)
  love.graphics.translate(pane.area.x / pane.density, pane.area.y / pane.density)
  love.graphics.scale(pane.scale / pane.density)
end

Camera.detach = View.detach

--- The world point under the mouse, or under a point that LÖVE gave to a callback.
function Camera:pointer(x, y)
  if not x then
    x, y = love.mouse.getPosition()
  end
  local view = self:view()
  return view:screen_to_world(view:window_to_screen(x, y))
end

local function finger_at(id)
  local x, y = love.touch.getPosition(id)
  local density = love.graphics.getDPIScale()
  return { id = id, x = x * density, y = y * density }
end

--- Call before each update. One finger drags and lets the view glide; two pinch, and turn if `turns`.
function Camera:touch(turns)
  local ids, before = love.touch.getTouches(), self._fingers or {}
  local a, b, was_a, was_b = ids[1] and finger_at(ids[1]), ids[2] and finger_at(ids[2]), before[1], before[2]
  self._fingers = { a, b }
  if not a then
    if was_a then self:release() end
  elseif ids[1] ~= (was_a and was_a.id) or ids[2] ~= (was_b and was_b.id) then
    self:grab()
  elseif b then
    self:pinch(was_a.x, was_a.y, was_b.x, was_b.y, a.x, a.y, b.x, b.y, turns)
  else
    self:drag(a.x - was_a.x, a.y - was_a.y)
  end
end

--- Covers the pane with a parallax layer. `layer.image` defaults to the image's size, at (0, 0).
function View:draw_parallax(image, layer)
  local width, height = image:getDimensions()
  local sized = setmetatable({ image = layer.image or { 0, 0, width, height } }, { __index = layer })
  local cover = self:parallax_cover(sized)
  local view = cover.view
  view:attach()
  for row = 1, cover.rows do
    for column = 1, cover.columns do
      local x, y, across, down = cover:copy(column, row)
      if view.y_up then
        y, down = y + down, -down
      end
      love.graphics.draw(image, x, y, 0, across / width, down / height)
    end
  end
  view:detach()
end

function Camera:draw_parallax(image, layer) self:view():draw_parallax(image, layer) end

local function outline(view, shape)
  local corners = {}
  for i = 1, shape.kind == "line" and 2 or 4 do
    local point = shape.points[i]
    corners[2 * i - 1], corners[2 * i] = view:screen_to_window(view:world_to_screen(point.x, point.y))
  end
  if shape.kind == "line" then return love.graphics.line(corners) end
  if shape.kind == "box" then return love.graphics.polygon("line", corners) end
  love.graphics.circle("line", corners[1], corners[2], shape.radius * view.zoom * view.pane.scale / view.pane.density)
end

--- Outlines what the camera is doing: its window, lead, limits and level. Call it detached.
function Camera:draw_debug()
  local view = self:view()
  love.graphics.push("all")
  clip_to(view.pane)
  love.graphics.setLineWidth(1)
  for _, shape in ipairs(self:debug_shapes()) do
    local function channel(shift) return math.floor(shape.color / 2 ^ shift) % 256 / 255 end
    love.graphics.setColor(channel(24), channel(16), channel(8), channel(0))
    outline(view, shape)
  end
  view:detach()
  love.graphics.pop()
end

local function draw_side(side, draw, index)
  local view, corners = side.view, {}
  for i, point in ipairs(side.points) do
    corners[2 * i - 1], corners[2 * i] = view:screen_to_window(point.x, point.y)
  end
  if #corners == 0 then return end
  love.graphics.push("all")
  love.graphics.stencil(function() love.graphics.polygon("fill", corners) end)
  love.graphics.setStencilTest("equal", 1)
  draw(view, index)
  love.graphics.pop()
end

--- Has draw(view, index) draw each side, detached, through the stencil. Then draws the divider in the
--- current colour, growing to `width` points.
function jib.SplitScreen:draw(draw, width)
  draw_side(self.first, draw, 1)
  draw_side(self.second, draw, 2)
  if self.merged then return end
  local view, ends = self.first.view, self.ends
  local x, y = view:screen_to_window(ends[1].x, ends[1].y)
  love.graphics.push("all")
  clip_to(view.pane)
  love.graphics.setLineWidth((width or 4) * self.parted)
  love.graphics.line(x, y, view:screen_to_window(ends[2].x, ends[2].y))
  view:detach()
  love.graphics.pop()
end

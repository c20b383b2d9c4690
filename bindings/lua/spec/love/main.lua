-- Plays the example in LÖVE, and checks what it draws. Set JIB_SCREENSHOTS to a folder for pictures.
local game = require("example")
local camera, hero = game.camera, game.hero
local held = {}
love.keyboard.isDown = function(key) return held[key] end -- luacheck: ignore

local function play(frames)
  for _ = 1, frames do
    love.update(1 / 60)
  end
end

local function picture(name)
  local image
  love.graphics.origin()
  love.graphics.clear(0, 0, 0)
  love.draw()
  love.graphics.captureScreenshot(function(data) image = data end)
  love.graphics.present()
  assert(not love.graphics.getScissor() and love.graphics.getStackDepth() == 0, "detach() restores the state")
  if os.getenv("JIB_SCREENSHOTS") then
    local file = assert(io.open(("%s/love-%s.png"):format(os.getenv("JIB_SCREENSHOTS"), name), "wb"))
    file:write(image:encode("png"):getString())
    file:close()
  end
  return image
end

--- The centre, width and height of the box round a colour's pixels.
local function find(image, red, green, blue)
  local left, top, right, bottom = math.huge, math.huge, 0, 0
  image:mapPixel(function(x, y, r, g, b, a)
    if math.abs(r - red) + math.abs(g - green) + math.abs(b - blue) < 0.01 then
      left, top, right, bottom = math.min(left, x), math.min(top, y), math.max(right, x + 1), math.max(bottom, y + 1)
    end
    return r, g, b, a
  end)
  return (left + right) / 2, (top + bottom) / 2, right - left, bottom - top
end

local function expect(what, got, wanted, tolerance)
  for i = 1, #wanted do
    local message = ("%s: %s, not %s"):format(what, table.concat(got, ", "), table.concat(wanted, ", "))
    assert(math.abs(got[i] - wanted[i]) <= tolerance, message)
  end
end

local function expect_hero(image)
  local x, y, width, height = camera:view():rect_to_screen(hero.position.x - 12, hero.position.y - 16, 24, 32)
  local drawn = { find(image, 1, 0.8, 0.2) }
  expect("the hero", drawn, { x + width / 2, y + height / 2, width, height }, 2)
  expect("picking", { camera:pointer(drawn[1], drawn[2]) }, { hero.position.x, hero.position.y }, 1)
end

local function check_split()
  local jib = require("jib2d")
  local one, two = jib.Camera(640, 480, "locked"), jib.Camera(640, 480, "locked")
  local players = { { x = 0, y = 0 }, { x = -900, y = 600 } }
  for i, each in ipairs({ one, two }) do
    each:fit(640, 480)
    each:update(players[i], 0)
  end
  local split = one:split(two)
  function love.draw()
    split:draw(function(view, index)
      view:attach()
      love.graphics.setColor(2 - index, index - 1, 0)
      love.graphics.circle("fill", players[index].x, players[index].y, 900)
      view:detach()
    end)
  end
  love.graphics.setColor(1, 1, 1)
  local image = picture("split")
  for x = 110, 890, 60 do
    local index = split:pick(x, 100).index
    expect("a side", { image:getPixel(x, 100) }, { 2 - index, index - 1, 0 }, 0)
  end
  expect("the divider", { image:getPixel(500, 300) }, { 1, 1, 1 }, 0.01)
  assert(split:pick(110, 100).index == 2 and split:pick(890, 100).index == 1 and #split:shapes(2) == 4)
end

local function check()
  love.load()
  held.right = true
  play(180)
  assert(game.score == 1 and camera:view().position.x > 900, "the camera follows")
  local image = picture("running")
  expect_hero(image)
  local layer = camera:view():parallax_view({ factor = { 0.4, 1 } })
  local peak_x, peak_y = layer:world_to_screen(240 + 480 * math.floor(layer.position.x / 480), 530)
  expect("a hill's peak", { image:getPixel(peak_x, peak_y + 3) }, { 0.2, 0.4, 0.4 }, 0.01)
  expect("the sky above it", { image:getPixel(peak_x, peak_y - 3) }, { 0.2, 0.2, 0.4 }, 0.01)

  love.window.setMode(1000, 600)
  love.resize()
  camera:clear_bounds()
  camera:set_rotation(20)
  camera:set_zoom(1.5)
  play(120)
  camera:add_trauma(1)
  play(2)
  image = picture("turned")
  expect_hero(image)
  expect("the HUD", { find(image, 1, 1, 1) }, { 125, 15, 30, 10 }, 0)
  expect("the pane", { find(image, 0.2, 0.2, 0.4) }, { 500 }, 0)
  expect("a bar", { image:getPixel(99, 590) }, { 0, 0, 0 }, 0)

  love.keypressed("d")
  assert(picture("guides"):getString() ~= image:getString(), "the guides show")
  check_split()
end

function love.run()
  local passed, message = xpcall(check, debug.traceback)
  print(passed and "The LÖVE example draws what its camera says." or message)
  return function() return passed and 0 or 1 end
end

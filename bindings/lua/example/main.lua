-- Arrows run and jump: collect the coins. The wheel zooms, and D shows the camera's rules.
local jib = require("jib2d")

local WIDTH, HEIGHT, LEVEL_WIDTH, FLOOR = 640, 480, 3200, 680
local HILLS = { factor = { 0.4, 1 }, image = { 0, FLOOR - 160, 480, 160 }, repeat_x = true }

local game = {
  camera = jib.Camera(WIDTH, HEIGHT, "platformer"),
  hero = { position = { x = 200, y = FLOOR - 16 }, size = { 24, 32 }, velocity = { x = 0, y = 0 } },
  ledges = { { x = 0, y = FLOOR, width = LEVEL_WIDTH, height = 40 } },
  coins = {},
  score = 0,
}
local camera, hero = game.camera, game.hero
local hills

function love.load()
  for i = 1, 10 do
    local x, y = 140 + 260 * i, 590 - 60 * (i % 3)
    game.ledges[i + 1] = { x = x, y = y, width = 140, height = 20 }
    game.coins[i] = { x = x + 70, y = y - 24 }
  end
  game.coins[#game.coins + 1] = { x = 400, y = FLOOR - 16 }
  local canvas = love.graphics.newCanvas(480, 160)
  canvas:renderTo(function() love.graphics.ellipse("fill", 240, 160, 260, 150) end)
  hills = love.graphics.newImage(canvas:newImageData())
  camera:set_bounds(0, 0, LEVEL_WIDTH, FLOOR + 40)
  love.resize()
end

function love.resize() camera:fit(WIDTH, HEIGHT) end

function love.wheelmoved(_, clicks) camera:set_zoom(camera:zoom_goal() * 1.1 ^ clicks) end

function love.keypressed(key)
  if key == "d" then game.debugging = not game.debugging end
end

local function held(key) return love.keyboard.isDown(key) and 1 or 0 end

local function move(dt)
  local at, velocity = hero.position, hero.velocity
  velocity.x, velocity.y = 280 * (held("right") - held("left")), velocity.y + 1500 * dt
  if hero.grounded and love.keyboard.isDown("up") then velocity.y = -720 end
  local feet = at.y + 16
  at.x, at.y = math.min(math.max(at.x + velocity.x * dt, 12), LEVEL_WIDTH - 12), at.y + velocity.y * dt
  hero.grounded = false
  for _, ledge in ipairs(game.ledges) do
    local above = at.x + 12 > ledge.x and at.x - 12 < ledge.x + ledge.width
    if above and feet <= ledge.y and at.y + 16 >= ledge.y then
      at.y, velocity.y, hero.grounded = ledge.y - 16, 0, true
    end
  end
end

function love.update(dt)
  move(dt)
  for i = #game.coins, 1, -1 do
    local coin = game.coins[i]
    if math.abs(coin.x - hero.position.x) < 20 and math.abs(coin.y - hero.position.y) < 24 then
      table.remove(game.coins, i)
      game.score = game.score + 1
      camera:add_trauma(0.5)
    end
  end
  camera:update(hero, dt)
end

local function draw_world()
  love.graphics.setColor(0.2, 0.6, 0.4)
  for _, ledge in ipairs(game.ledges) do
    love.graphics.rectangle("fill", ledge.x, ledge.y, ledge.width, ledge.height)
  end
  love.graphics.setColor(1, 0.4, 0.6)
  for _, coin in ipairs(game.coins) do
    love.graphics.circle("fill", coin.x, coin.y, 8)
  end
  love.graphics.setColor(1, 0.8, 0.2)
  love.graphics.rectangle("fill", hero.position.x - 12, hero.position.y - 16, 24, 32)
end

function love.draw()
  camera:attach_hud()
  love.graphics.clear(0.2, 0.2, 0.4)
  camera:detach()
  love.graphics.setColor(0.2, 0.4, 0.4)
  camera:draw_parallax(hills, HILLS)

  camera:attach()
  draw_world()
  camera:detach()

  camera:attach_hud()
  love.graphics.setColor(1, 1, 1)
  love.graphics.rectangle("fill", 8, 8, 8 + 16 * game.score, 8)
  camera:detach()
  if game.debugging then camera:draw_debug() end
end

return game

function love.conf(settings)
  settings.window.title = "Jib in LÖVE"
  settings.window.width, settings.window.height = 960, 720
  settings.window.resizable, settings.window.highdpi = true, true
  settings.modules.audio = false
end

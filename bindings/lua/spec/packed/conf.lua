function love.conf(settings)
  settings.modules.window, settings.modules.graphics, settings.modules.audio = false, false, false
end

-- The usual handler would wait for a window to close.
function love.errorhandler(message) print(message) end

-- Stands in for LÖVE on Windows: the save directory has both libraries, under a name that is not ASCII.
love = { filesystem = {} } -- luacheck: ignore
for name, call in pairs({
  getInfo = function(path) return path:find("%.dll$") and { type = "file" } end,
  read = function() return "the same in both places" end,
  getSaveDirectory = function() return "Höhle 洞" end,
  getSource = function() return "game.love" end,
}) do
  love.filesystem[name] = call -- luacheck: ignore
end
dofile("path.lua")

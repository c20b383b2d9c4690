-- The manual's snippets run, and print what their comments say. tests/packaging plays its small game in LÖVE.
local dkjson = require("dkjson")
local tool = dofile("bindings/lua/spec/tool.lua")

local function blocks_of(page, blocks)
  local file = assert(io.open("docs/" .. page))
  for code in file:read("*a"):gmatch("```lua\n(.-)```") do
    blocks[#blocks + 1] = code
  end
  file:close()
  return blocks
end

describe("the manual", function()
  for index, code in ipairs(blocks_of("engines.md", blocks_of("lua.md", {}))) do
    it("runs its snippet " .. index, function()
      local printed, promised = {}, {}
      for text in code:gmatch("print%([^\n]*%) %-%- ([^\n]*)") do
        promised[#promised + 1] = text
      end
      local names = { love = {}, print = function(...) printed[#printed + 1] = table.concat({ ... }, " ") end }
      setfenv(assert(loadstring(code)), setmetatable(names, { __index = _G }))()
      assert.same(promised, printed)
    end)
  end

  it("has recipes that move the camera as those in C do", function()
    local blocks, recipes, path = blocks_of("recipes.md", {}), {}, os.tmpname()
    finally(function() os.remove(path) end)
    tool.output_of(("build/tests/snippets/snippets_recipes %s 2>&1"):format(path))
    for line in io.lines(path) do
      local index, name, arguments, wanted = unpack((dkjson.decode(line, 1, false)))
      recipes[index + 1] = recipes[index + 1] or assert(loadstring(blocks[index + 1]))()
      recipes[index + 1][name](unpack(arguments))
      local view = recipes[index + 1].camera:view()
      assert.same(wanted, { view.position.x, view.position.y, view.zoom, view.rotation }, line)
    end
    assert.equal(#blocks, #recipes)
  end)
end)

-- The manual's snippets run, and print what their comments say.
local file = assert(io.open("docs/lua.md"))
local manual = file:read("*a")
file:close()

describe("the manual", function()
  for code in manual:gmatch("```lua\n(.-)```") do
    it("runs " .. code:match("[^\n]*\n([^\n]*)"), function()
      local printed, promised = {}, {}
      for text in code:gmatch("print%([^\n]*%) %-%- ([^\n]*)") do
        promised[#promised + 1] = text
      end
      local names = { love = {}, print = function(...) printed[#printed + 1] = table.concat({ ... }, " ") end }
      setfenv(assert(loadstring(code)), setmetatable(names, { __index = _G }))()
      assert.same(promised, printed)
    end)
  end
end)

-- Many points or rectangles at once, from a flat list of numbers, as love.graphics.points takes.
local here = (...):match("(.-)[^.]*$")
local ffi = require("ffi")
local values = require(here .. "values")

local batch = {}
local numbers, indices, room = nil, nil, -1

--- Copies the list into `numbers`, and returns how many items it has.
local function lend(list, size)
  values.check_table(list, "a batch")
  if #list % size ~= 0 then values.fail("JIB_BAD_VALUE", "the batch ends part way through an item of " .. size) end
  if #list > room then
    room = #list
    numbers, indices = ffi.new("double[?]", room), ffi.new("int32_t[?]", room)
  end
  for i = 1, #list do
    numbers[i - 1] = values.real(list[i])
  end
  return #list / size
end

--- A method that converts in place, or into `out`.
function batch.conversion(convert, size)
  return function(view, list, out)
    local count = lend(list, size)
    values.check(convert(view._c, numbers, 0, numbers, 0, count))
    out = out or list
    for i = 1, #list do
      out[i] = numbers[i - 1]
    end
    return out
  end
end

--- A method that lists which items, counted from 1, are within `margin` world units of the pane.
function batch.culling(cull, size)
  return function(view, list, margin)
    local count = lend(list, size)
    local found = cull(view._c, numbers, 0, count, values.real(margin or 0), indices, count)
    return values.list(indices, found, values.index)
  end
end

return batch

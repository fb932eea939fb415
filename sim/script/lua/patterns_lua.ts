/**
 * Lua matches patterns in C, where no hook fires, and a bad one can take years. So a match that could
 * be long is first rehearsed here, by counted instructions. It takes `charge`, and returns the guard.
 */
export const PATTERNS_LUA: string = String.raw`
local charge = ...
local find, sub = string.find, string.sub

-- C does about this many simple steps in the time of one instruction.
local STEPS = 50
local SURELY_SHORT = 300

local function endOfClass(pattern, at)
  local first = sub(pattern, at, at)
  if first == "%" then return at + 1 end
  if first ~= "[" then return at end
  at = at + (sub(pattern, at + 1, at + 1) == "^" and 2 or 1)
  repeat
    at = at + (sub(pattern, at, at) == "%" and 2 or 1)
  until at > #pattern or sub(pattern, at, at) == "]"
  return at
end

-- Each item has a pattern that tests it at one place, and may have a repeat.
local function itemsOf(pattern, at)
  local items = {}
  while at <= #pattern do
    local first, pair = sub(pattern, at, at), sub(pattern, at, at + 1)
    local last = pair == "%b" and at + 3 or endOfClass(pattern, pair == "%f" and at + 2 or at)
    local class, times = sub(pattern, at, last), sub(pattern, last + 1, last + 1)
    if first == "(" or first == ")" or pair == "%b" or pair == "%f" or not find(times, "[*+?-]") then times = nil end
    if find(class, "^[$^*+?-]$") and (first ~= "$" or at < #pattern) then class = "%" .. class end
    if first ~= "(" and first ~= ")" then
      items[#items + 1] = { test = "^" .. class, times = times, isLong = pair == "%b" }
      items.refersBack = items.refersBack or find(pair, "^%%%d")
    end
    at = last + (times and 2 or 1)
  end
  return items
end

local function matches(subject, items, index, at)
  local item = items[index]
  if not item then return true end
  local times = item.times
  if times == "-" then
    while not matches(subject, items, index + 1, at) do
      if not find(subject, item.test, at) then return false end
      at = at + 1
    end
    return true
  end
  local _, last = find(subject, item.test .. (times or ""), at)
  charge(((item.isLong and #subject or last or at) - at + 1) * #item.test / STEPS)
  if not last then return false end
  for after = last + 1, times == "+" and at + 1 or times and at or last + 1, -1 do
    if matches(subject, items, index + 1, after) then return true end
  end
  return false
end

return function(name, subject, pattern, from, isPlain)
  if type(subject) == "table" or type(pattern) == "table" then return end
  subject, pattern = tostring(subject), tostring(pattern)
  local ways = (#subject + 1) * (1 + #pattern / 16) / STEPS
  if name == "find" and isPlain then return charge(ways) end
  local isAnchored = name ~= "gmatch" and sub(pattern, 1, 1) == "^"
  local items = itemsOf(pattern, isAnchored and 2 or 1)
  for _, item in ipairs(items) do
    ways = ways * (item.times == "?" and 2 or (item.times or item.isLong) and #subject + 1 or 1)
  end
  if ways < SURELY_SHORT or items.refersBack then return charge(ways) end
  local first = name ~= "gsub" and math.tointeger(tonumber(from) or 1) or 1
  first = math.max(1, first < 0 and #subject + first + 1 or first)
  for at = first, isAnchored and first or #subject + 1 do
    if matches(subject, items, 1, at) and (name == "find" or name == "match") then return end
  end
end
`;

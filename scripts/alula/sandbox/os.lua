-- A pack's `os`: a clock that shows the game's time, and so reads the same in every run.
local check = require "alula.base.check"

local START, LATEST = 946684800, 2 ^ 32 -- the game starts as the year 2000 does
local LONGEST_FORMAT = 1000

local SHORT_FORMS = { c = "%F %T", x = "%m/%d/%y", X = "%H:%M:%S" }
local FIELDS = { m = "month", d = "day", H = "hour", M = "min", S = "sec" }

---@param format string
---@param date osdate
---@return string
local function format_date(format, date)
  return (
    format:gsub("%%(.?)", function(letter)
      local longer = letter == "F" and "%Y-%m-%d" or SHORT_FORMS[letter == "T" and "X" or letter]
      if longer then return format_date(longer, date) end
      if FIELDS[letter] then return ("%02d"):format(date[FIELDS[letter]]) end
      if letter == "y" then return ("%02d"):format(date.year % 100) end
      return letter == "Y" and date.year or letter == "%" and "%" or nil
    end)
  )
end

---@param date table
---@return number seconds since 1970, in UTC
local function seconds_of(date)
  ---@param name string
  ---@param default? number
  ---@return number
  local function field(name, default)
    return check.value(tonumber(date[name] or default), "number", "os.time: " .. name)
  end
  -- With March as the first month, the leap day is the last of a year.
  local months = field "year" * 12 + field "month" - 3
  local year, month, floor = math.floor(months / 12), months % 12, math.floor
  local days = year * 365 + floor(year / 4) - floor(year / 100) + floor(year / 400)
  days = days + floor((153 * month + 2) / 5) + field "day" - 719469
  return ((days * 24 + field("hour", 12)) * 60 + field("min", 0)) * 60 + field("sec", 0)
end

---@param clock fun(): number seconds of play
---@return table
return function(clock)
  local own = { clock = clock }

  ---@param date? table
  ---@return number
  function own.time(date)
    return date and seconds_of(date) or START + math.floor(clock())
  end

  ---@param later number
  ---@param earlier? number
  ---@return number
  function own.difftime(later, earlier)
    return later - (earlier or 0)
  end

  ---@param format? string
  ---@param time? number
  ---@return string|osdate|nil
  function own.date(format, time)
    format = check.value(format or "%c", "string", "os.date: the format"):gsub("^!", "")
    time = check.value(time or own.time(), "number", "os.date: the time")
    if time < 0 or time > LATEST or #format > LONGEST_FORMAT then return nil end
    local date = os.date("!*t", math.floor(time)) --[[@as osdate]]
    return format == "*t" and date or format_date(format, date)
  end

  return own
end

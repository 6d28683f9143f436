-- A level's goals, in the order of placing, and its clock and medals. An object is a goal if its
-- kind's `build` returns a `goal`. Each function that takes a player means the first by default.
local level = require "alula.level"

---@class kit.Goal
---@field label string the text under its marker
---@field advice? fun(goal: alula.Object): string?, table? a prompt, and the values that it names
---@field detour? fun(goal: alula.Object): alula.Vec3?, string? somewhere to go first, and its label
---@field share? fun(goal: alula.Object): number how much of it is done, from 0 to 1
---@field may_skip? fun(): boolean whether reaching a later goal will do instead

---@class kit.Outcome
---@field level string
---@field player integer
---@field seconds number
---@field timed boolean
---@field place? integer among those who finished
---@field failed? boolean
---@field medal? "gold"|"silver"|"bronze"

---@class kit.Progress
---@field done table<string, number> when each goal of this lap was reached, by its id
---@field lap integer
---@field outcome? kit.Outcome
---@field deferred? {failed: boolean?} it would have ended, but a designer is building it

---@class kit.CourseState: kit.Progress the first player's
---@field goals alula.Object[]
---@field others table<integer, kit.Progress>
---@field earlier number seconds on the clock when the level began
---@field finishers integer
---@field ticks integer

local MEDALS = { "gold", "silver", "bronze" }

-- Scripts can add and remove goals at any time.
local TICKS_BETWEEN_SURVEYS = 60

local PLAIN_GOAL = { label = "goal.plain" }

---@param goal any
local function check_traits(goal)
  assert(type(goal) == "table", "the `goal` that `build` returns must be a table")
  assert(type(goal.label) == "string", "a goal's label must be a string")
  for _, key in ipairs { "advice", "detour", "share", "may_skip" } do
    local complaint = "a goal's " .. key .. " must be a function"
    assert(not goal[key] or type(goal[key]) == "function", complaint)
  end
end

---@param game alula.game
---@param players kit.Players
---@param options? {always_timed: boolean?} otherwise only trials and levels with a `timer` are timed
---@return kit.Course
return function(game, players, options)
  ---@type kit.CourseState
  local state = game.level_state(
    "course",
    { goals = {}, done = {}, lap = 1, others = {}, earlier = 0, finishers = 0, ticks = 0 }
  )

  ---@class kit.Course
  local course = { state = state, players = players, MEDALS = MEDALS }

  ---@param kind string
  ---@return table? options of the first that is placed
  local function placed(kind)
    local object = level.all(game.id .. ":" .. kind)[1]
    return object and object.options
  end

  ---@param player? kit.Player
  ---@return kit.Progress
  function course.of(player)
    if not player or player.number == 1 then return state end
    return state.others[player.number]
  end

  ---Whether the clock shows, and every gate counts.
  ---@return boolean
  function course.is_timed()
    return options and options.always_timed or level.data.trial == true or placed "timer" ~= nil
  end

  ---@return integer
  function course.laps()
    return (placed "timer" or {}).laps or 1
  end

  ---@return table<string, number>? times
  function course.medals()
    return placed "medals"
  end

  ---@return number? seconds
  function course.limit()
    return (placed "timer" or {}).limit
  end

  ---@param player? kit.Player
  ---@return number
  function course.seconds(player)
    local outcome = course.of(player).outcome
    return outcome and outcome.seconds or state.earlier + level.time
  end

  ---@param player? kit.Player
  ---@return alula.Object? goal nil once all have been reached
  ---@return integer? number of that goal
  function course.next(player)
    local done = course.of(player).done
    for i, goal in ipairs(state.goals) do
      if not done[goal.id] and not goal.removed then return goal, i end
    end
  end

  ---@param id string
  ---@param player? kit.Player
  ---@return number? seconds since that goal was reached, if it has been
  function course.since(id, player)
    local reached = course.of(player).done[id]
    return reached and level.time - reached
  end

  ---Whether something that is there only `after` one goal, or only `before` another, is there now.
  ---@param when {after: string?, before: string?}
  ---@return boolean
  function course.allows(when)
    return not state.done[when.before or ""] and (not when.after or state.done[when.after] ~= nil)
  end

  local read_traits = game.checker(check_traits, "a goal")

  ---What a goal's kind says of it, or a plain label if that is not a valid `kit.Goal`.
  ---@param goal alula.Object
  ---@return kit.Goal
  function course.traits(goal)
    return game.accept(read_traits, goal.parts.goal, goal) or PLAIN_GOAL
  end

  local read_point = game.checker(
    { required = { point = "vector" }, ranges = { point = { -1e6, 1e6 } } },
    "a goal's detour"
  )

  -- What each of a goal's functions returns.
  local ANSWERS = {
    share = { game.checker("number", "a goal's share") },
    advice = {
      game.checker("string", "a goal's advice"),
      game.checker("table", "the values of a goal's advice"),
    },
    detour = {
      function(point)
        return read_point({ point = point }).point
      end,
      game.checker("string", "the label of a goal's detour"),
    },
  }

  ---Calls one of a goal's functions. It may be another pack's, so an error is reported and gives nil.
  ---@param goal alula.Object
  ---@param question "share"|"advice"|"detour"
  ---@return any, any
  function course.ask(goal, question)
    local fn, checkers = course.traits(goal)[question], ANSWERS[question]
    if not fn then return nil, nil end
    local _, first, second = game.try(fn, goal)
    return game.accept(checkers[1], first or nil, fn),
      checkers[2] and game.accept(checkers[2], second or nil, fn)
  end

  ---@param goal alula.Object
  ---@return boolean
  function course.may_skip(goal)
    local may_skip = course.traits(goal).may_skip
    if not may_skip then return false end
    local finished, allowed = game.try(may_skip)
    return finished and allowed and true or false
  end

  ---Whether it is still to be reached, and no earlier goal stands in its way.
  ---@param object alula.Object
  ---@param player? kit.Player
  ---@return boolean
  function course.is_open(object, player)
    local progress = course.of(player)
    for _, goal in ipairs(state.goals) do
      if not progress.done[goal.id] and not goal.removed then
        if goal == object then return not progress.outcome end
        if not course.may_skip(goal) then return false end
      end
    end
    return false
  end

  ---@param seconds number
  ---@return string? medal the best that this time wins
  function course.medal_for(seconds)
    local medals = course.medals()
    for _, medal in ipairs(MEDALS) do
      if medals and seconds <= medals[medal] then return medal end
    end
  end

  ---@param failed? boolean
  ---@param player? kit.Player
  function course.finish(failed, player)
    player = player or players.first
    local progress, is_person = course.of(player), player.number <= math.max(1, players.people())
    local defers = game.designing and is_person and not player.pilot
    if progress.outcome or progress.deferred and defers then return end
    failed = failed and true or nil
    if defers then
      progress.deferred = { failed = failed }
      game.emit "would_end"
      return
    end
    local outcome = { level = level.name, player = player.number, failed = failed }
    outcome.seconds, outcome.timed = course.seconds(player), course.is_timed()
    if not failed then
      state.finishers = state.finishers + 1
      outcome.place = state.finishers
      outcome.medal = outcome.timed and course.medal_for(outcome.seconds) or nil
    end
    progress.outcome = outcome
    if is_person then game.emit(failed and "ran_out" or "finished", outcome) end
  end

  ---@return boolean whether every person has finished or failed
  function course.is_over()
    for number = 2, players.people() do
      if not state.others[number].outcome then return false end
    end
    return state.outcome ~= nil
  end

  local read_goal = game.checker("object", "course.reach: the goal")

  ---Marks a goal as reached. Reaching the last of them ends the lap, and the last lap the level.
  ---@param object alula.Object
  ---@param player? kit.Player
  function course.reach(object, player)
    local progress = course.of(player)
    if progress.done[read_goal(object).id] then return end
    for _, goal in ipairs(course.is_open(object, player) and state.goals or {}) do
      if goal == object then break end
      progress.done[goal.id] = progress.done[goal.id] or level.time
    end
    progress.done[object.id] = level.time
    local number = player and player.number or 1
    game.emit("reached", { goal = object, position = object.position, player = number })
    if not object.parts.goal or course.next(player) then return end
    if progress.lap >= course.laps() then
      course.finish(false, player)
    else
      progress.lap, progress.done = progress.lap + 1, {}
      game.emit("lap", { player = number, lap = progress.lap })
    end
  end

  ---@param player kit.Player
  ---@return number that is larger the further on the player is
  local function lead_of(player)
    local progress, goal, number = course.of(player), course.next(player)
    if progress.outcome then return 1e12 / (progress.outcome.place or -1) end
    local to_go = goal and goal.position:distance(player.body.position) or 0
    return (progress.lap * #state.goals + (number or #state.goals)) * 3e4 - to_go
  end

  ---@return kit.Player[] players from the leader to the last
  function course.standings()
    local list, leads = {}, {}
    for _, player in ipairs(players.all()) do
      list[#list + 1], leads[player.number] =
        not player.is_bystander and player or nil, lead_of(player)
    end
    table.sort(list, function(a, b)
      if leads[a.number] ~= leads[b.number] then return leads[a.number] > leads[b.number] end
      return a.number < b.number
    end)
    return list
  end

  local function survey()
    state.goals = {}
    for _, object in ipairs(level.all()) do
      if object.parts.goal then table.insert(state.goals, object) end
    end
    if state.deferred and not state.deferred.failed and course.next() then state.deferred = nil end
    game.emit "surveyed"
  end

  game.on("level_start", survey)
  game.on("alula:reloaded", survey)

  game.on("joined", function(who)
    if who.player > 1 then state.others[who.player] = { done = {}, lap = 1 } end
  end)

  game.on("tick", function()
    state.ticks = state.ticks + 1
    if state.ticks % TICKS_BETWEEN_SURVEYS == 0 then survey() end
    for _, player in ipairs(players.all()) do
      local deferred = course.of(player).deferred
      if deferred then course.finish(deferred.failed, player) end
    end
  end)

  game.define("kind", "timer", {
    optional = { limit = "positive", laps = "positive" },
    tick = function(timer)
      if state.earlier + level.time <= (timer.options.limit or math.huge) then return end
      course.finish(true)
      for _, player in ipairs(players.all()) do
        course.finish(true, player)
      end
    end,
  })

  game.define("kind", "medals", {
    required = { gold = "number", silver = "number", bronze = "number" },
    build = function(times)
      assert(
        times.gold <= times.silver and times.silver <= times.bronze,
        "medals are times in seconds, so gold must be the least and bronze the greatest"
      )
      return {}
    end,
  })

  return course
end

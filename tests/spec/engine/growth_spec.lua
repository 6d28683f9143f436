-- Work that must not grow with the square of its size. Each case counts something, and times nothing.
local Game = require "support.game"
local scratch = require "support.scratch"
local snapshot = require "alula.sim.snapshot"

local HEAD = 'local game = require "alula.game" '

local function once(code)
  local game = Game.of(HEAD .. 'game.on("tick", function() ' .. code .. " end)"):tick()
  assert.equal("", game:errors())
  return game:output()
end

describe("next and pairs", function()
  after_each(scratch.clean)

  -- At this size, quadratic time would be stopped as an endless loop.
  local size = os.getenv("ALULA_SANITIZED") and 3000 or 10000
  for name, make in pairs {
    plain = "{}",
    state = 'game.state "s"',
    object = "setmetatable({}, { __index = {} })",
  } do
    it("empty a large " .. name .. " table in order, while keys are added", function()
      for _, take in ipairs {
        "local k = next(t)",
        "local k for key in pairs(t) do k = key break end",
      } do
        local code = [[local t, count, last = %s, 0, 0
          for i = 1, %d do t[2 * i] = true end
          while next(t) do
            %s
            assert(k == last + (last == 0 and 2 or 1))
            t[k], count, last = nil, count + 1, k
            if k %% 2 == 0 then t[k + 1] = true end
          end
          print(count)]]
        assert.equal(tostring(2 * size), once(code:format(make, size, take)))
      end
    end)
  end

  it("agree with a search of every key, however a table is changed", function()
    assert.equal(
      "2000",
      once [[
      local t, class, checked = {}, { __index = function() end }, 0
      local function least()
        for i = 1, 3000 do if rawget(t, i) ~= nil then return i end end
      end
      for i = 1, 400 do t[i] = i end
      for _ = 1, 2000 do
        local how, key = math.random(40), math.random(400)
        if how < 20 then t[least() or 1] = nil
        elseif how < 28 then t[key] = 1
        elseif how < 33 then rawset(t, key, 1)
        elseif how < 37 then table.insert(t, 1)
        elseif how == 37 then table.move({ 1, 2 }, 1, 2, key, t)
        elseif how == 38 then setmetatable(t, key > 200 and class or nil)
        elseif how == 39 then assert(getmetatable(t) == nil or getmetatable(t) == class)
        else
          local last = 0
          for k in pairs(t) do
            for skipped = last + 1, k - 1 do assert(rawget(t, skipped) == nil) end
            assert(last == 0 or next(t, last) == k)
            last = k
          end
        end
        assert(next(t) == least())
        checked = checked + 1
      end
      print(checked)]]
    )
  end)
end)

describe("adjustments that handlers make", function()
  after_each(scratch.clean)

  local function start(each_tick)
    return Game.of(HEAD .. [[local t, s = game.tunable("t", 1), game.state("s", { made = {} })
      game.on("tick", function() ]] .. each_tick .. " s.value = t.value end)")
  end

  it("take no more room as they pile up, and all still count", function()
    local game =
      start('game.adjust("t", { add = 1 }) game.adjust("t", { set = game.ticks })'):tick(1000)
    assert.equal(2000, game:state("p", "s").value)
    assert.equal(100, #game.sim.state.adjustments["p:t"])
  end)

  it("can each be removed, once, after they have been merged", function()
    local game = start [[
      if game.ticks <= 300 then s.made[game.ticks] = game.adjust("t", { add = game.ticks })
      else s.made[game.ticks - 300]:remove() s.made[game.ticks - 300]:remove() end]]
    assert.equal(1 + 300 * 301 / 2 - 55, game:tick(310):state("p", "s").value)
    assert.equal(1, game:tick(290):state("p", "s").value)
    assert.same({}, game.sim.state.adjustments)
  end)
end)

describe("timers", function()
  after_each(scratch.clean)

  it("fire in order, and one can cancel another that is due with it", function()
    local game = Game.of(HEAD .. [[local s = game.state "s"
      game.after(0.1, "t", "late") game.after(0.05, "t", "first") s.second = game.after(0.05, "t", "second")
      game.on("t", function(name) print(name) game.cancel(s.second) end)]])
    assert.equal("first late", game:tick(20):output())
    assert.same({ count = 0, by_id = {}, by_due = {} }, game.sim.state.timers)
  end)
end)

describe("many packs", function()
  after_each(scratch.clean)

  local function start(count, main_of)
    local packs = {}
    for i = 1, count do
      local id = ("p%03d"):format(i)
      local requires = i % 10 == 0 and ("'p%03d'"):format(i - 1) or ""
      packs[i] = scratch.pack(id, {
        ["pack.lua"] = ("return { id = %q, version = '1', requires = { %s } }"):format(
          id,
          requires
        ),
        ["main.lua"] = HEAD .. ("print(%d) "):format(i) .. (main_of(i) or ""),
      })
    end
    return Game.start(packs)
  end

  it("load with far fewer snapshots than packs", function()
    local taken = spy.on(snapshot, "take")
    local game = start(300, function() end)
    taken:revert()
    assert.equal(300, select(2, game:output():gsub("%d+", "")))
    assert.is_true(#taken.calls < 50)
  end)

  it("each print once, and only the broken ones and their dependents are left out", function()
    local mistakes = {
      [49] = "error 'broken'",
      [55] = "game.state('s', { t = {} }).t.f = print",
      [58] = "game.wrap('p059:h', print)",
    }
    local game = start(64, function(i)
      return mistakes[i] or 'game.hook("h", print)'
    end)
    local printed, left_out = {}, {}
    for i = 1, 64 do
      printed[#printed + 1] = i ~= 50 and i or nil
      left_out[#left_out + 1] = not game.sim.code.files[("p%03d/main.lua"):format(i)] and i or nil
    end
    assert.equal(table.concat(printed, " "), game:output())
    assert.same({ { 49, 50, 55, 58 }, 3 }, { left_out, game:problem_count() })
  end)
end)

-- Who is flying: one to four people, and any number of computer pilots.
local camera = require "alula.camera"
local flight = require "alula.flight"
local level = require "alula.level"
local pilots = require "alula.pilot"
local vec3 = require "alula.vec3"

---Plain state, to which a game may add fields. It starts afresh with each level.
---@class kit.Player
---@field number integer people come first
---@field body alula.Body nil for a person who is not in this level
---@field rig alula.Rig
---@field mode string the full name of a "mode"
---@field pilot? alula.Pilot if the computer flies it
---@field is_held? boolean it stays where it is, as during a countdown
---@field is_bystander? boolean it has no place in a race
---@field home? alula.Object where it returns to; by default, the start
---@field mouse_turn {aim_left: number, aim_up: number} radians of mouse steering that are still to be turned
---@field [string] any

---@class kit.PlayersOptions
---@field radius? number of each body; 1
---@field start? {speed: number?, floor: number?, reach: number?} defaults of the kind `start`
---@field state? table further fields of each person, with their defaults
---@field name? string of the first person's `game.state` table; "player"
---@field home? fun(player: kit.Player): alula.Vec3?, number? a position and a yaw to return to

local MOST_PEOPLE, ABREAST, APART = 4, 4, 9

---@param game alula.game
---@param options? kit.PlayersOptions
---@return kit.Players
return function(game, options)
  options = options or {}
  local radius, people = options.radius or 1, {}
  for number = 1, MOST_PEOPLE do
    local defaults = { number = number, mode = "", mouse_turn = { aim_left = 0, aim_up = 0 } }
    for key, value in pairs(options.state or {}) do
      defaults[key] = value
    end
    local name = (options.name or "player") .. (number > 1 and " " .. number or "")
    people[number] = game.level_state(name, defaults)
  end

  ---@type {flying: kit.Player[], start: alula.Object?, people: integer, last: integer}
  local state = game.level_state("players", { flying = {}, people = 0, last = 0 })

  ---@class kit.Players
  ---@field first kit.Player
  local players = { first = people[1] }

  -- Below `floor`, or further than `reach` from here, a player is returned.
  local given = options.start or {}
  game.define("kind", "start", {
    options = {
      speed = given.speed or 40,
      floor = given.floor or -140,
      reach = given.reach or 6000,
    },
    ranges = { speed = { -10000, 10000 }, position = { -8192, 8192 } },
  })

  ---@return kit.Player[] players that have a body; do not change this list
  function players.all()
    return state.flying
  end

  ---@return integer
  function players.people()
    return state.people
  end

  ---@param player kit.Player
  ---@return boolean
  function players.is_person(player)
    return player.number <= state.people
  end

  ---@return alula.Object? start
  function players.start()
    return state.start and not state.start.removed and state.start or nil
  end

  ---@param key alula.Body|integer a body or a number
  ---@return kit.Player?
  function players.of(key)
    for _, player in ipairs(state.flying) do
      if player.body == key or player.number == key then return player end
    end
  end

  ---@return kit.Player? player whose view is being drawn
  function players.shown()
    return state.flying[game.view] or state.flying[1]
  end

  ---A place on the starting grid.
  ---@param number integer
  ---@return alula.Vec3 position
  ---@return number yaw
  ---@return number pitch
  local function grid(number)
    local start, column = assert(state.start), (number - 1) % ABREAST
    local across = math.ceil(column / 2) * (column % 2 * 2 - 1)
    local back = math.abs(across) / 2 + 2 * math.floor((number - 1) / ABREAST)
    local offset = start.rotation:rotate(vec3(across, 0, back) * (APART * radius))
    return start.position + offset, start.rotation:rotate({ 0, 0, -1 }):angles()
  end

  ---Puts a player in the air at home, or else at the start.
  ---@param player kit.Player
  function players.go_home(player)
    local position, yaw, pitch = grid(player.number)
    local home, heading = nil, nil
    if options.home then
      home, heading = options.home(player)
    elseif player.home and not player.home.removed then
      home, heading = player.home.position, player.home.rotation:rotate({ 0, 0, -1 }):angles()
    end
    player.body:set {
      position = home or position,
      yaw = heading or yaw,
      pitch = home and 0 or pitch,
      roll = 0,
      speed = state.start.options.speed,
    }
    player.rig:reset()
    game.emit("placed", { player = player.number })
  end

  ---@param player kit.Player
  ---@param place? alula.BodyOptions
  local function join(player, place)
    player.body, player.rig = flight.body { radius = radius }, camera.rig()
    table.insert(state.flying, player)
    if place then
      player.body:set(place)
    else
      players.go_home(player)
    end
    game.emit("joined", { player = player.number })
  end

  ---Adds a computer pilot, on the starting grid unless it is given a place.
  ---@param pilot? alula.PilotOptions
  ---@param place? alula.BodyOptions
  ---@return kit.Player
  function players.add(pilot, place)
    state.last = state.last + 1
    local player = { number = state.last, mode = "", mouse_turn = { aim_left = 0, aim_up = 0 } }
    player.pilot = pilots.new(pilot)
    join(player, place)
    return player
  end

  ---The list that `all` gave earlier is left as it was, so this is safe in a loop over that.
  ---@param player kit.Player a computer pilot
  function players.remove(player)
    local staying = {}
    for _, other in ipairs(state.flying) do
      staying[#staying + 1] = other ~= player and other or nil
    end
    state.flying = staying
  end

  local function remove_all()
    for number, person in ipairs(people) do
      person.body = nil
      game.set_player(nil, number)
    end
    state.flying, state.people, state.last = {}, 0, 0
  end

  -- A level has players for as long as it has a start.
  local function populate()
    state.start = level.all(game.id .. ":start")[1]
    if not state.start then return remove_all() end
    if state.people > 0 then return end
    state.people = math.max(1, math.min(math.floor(tonumber(level.data.players) or 1), MOST_PEOPLE))
    state.last = state.people
    for number = 1, state.people do
      local person = people[number]
      person.pilot = level.data.pilot and pilots.new { clearance = 4 * radius } or nil
      join(person)
      game.set_player(person.body, number)
    end
    -- Three people leave a quarter of the screen over, which follows a computer pilot.
    game.split(state.people == 3 and 4 or state.people)
  end

  game.on("level_start", populate)
  game.on("alula:reloaded", populate)
  game.on("level_end", remove_all)

  game.on("give_up", function(who)
    local player = players.of(who and who.player or 1)
    if not (player and players.start()) then return end
    players.go_home(player)
    game.emit("returned", { player = player.number, position = player.body.position })
  end)

  ---How near a player is to being returned for straying.
  ---@param player kit.Player
  ---@return number metres to the level's floor
  ---@return number metres to its edge
  function players.room(player)
    local start, at = players.start(), player.body.position
    if not start then return math.huge, math.huge end
    return at.y - start.options.floor, start.options.reach - at:distance(start.position)
  end

  return players
end

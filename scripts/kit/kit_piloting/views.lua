-- Camera views that follow the player's settings and the designer's sliders. A sequence's camera
-- move takes their place while it runs.
local graphics = require "alula.graphics"
local sequence = require "alula.sequence"

---@param game alula.game
---@param players kit.Players
---@param common? table rig options or tunables that every view has, unless it sets its own
---@return kit.Views
return function(game, players, common)
  ---@class kit.Views
  ---@field reduced_motion alula.Tunable
  local views = {}

  local degrees = { min = 45, max = 100, step = 5, unit = "°", tab = "picture" }
  local fov = game.setting("field_of_view", 60, degrees)
  views.reduced_motion = game.setting("reduced_motion", false, { tab = "picture" })

  ---@param options table rig options or tunables
  ---@return {value: alula.RigOptions} view to give to `rig:set`
  function views.new(options)
    for name, value in pairs(common or {}) do
      options[name] = options[name] or value
    end
    options.fov, options.reduced_motion = fov, views.reduced_motion
    return game.tuned(function(values)
      if values.reduced_motion then
        values.fov_gain, values.roll_follow = 0, 0
      end
      values.fov, values.reduced_motion = math.rad(values.fov), nil
      return values
    end, options)
  end

  game.on("draw", function(alpha)
    local player = players.shown()
    local view = sequence.view(alpha) or player and player.rig:view(alpha)
    if view then graphics.camera(view) end
  end)

  return views
end

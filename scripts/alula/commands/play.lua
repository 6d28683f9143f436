-- alula [play] [PACK...]
local Session = require "alula.session"
local User = require "alula.saves.user"
local opening = require "alula.opening"
local runner = require "alula.runner"

---@param request alula.Request
---@return integer status
return function(request)
  return runner.run(Session.new(request, User.open(request.user_dir), opening))
end

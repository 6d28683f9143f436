-- Warnings about what a pack holds but never uses: the mistakes that raise no error.
local check = require "alula.base.check"
local events = require "alula.sim.events"
local literals = require "alula.linter.literals"
local order = require "alula.base.order"

---Every string that a pack's scripts hold, other than the events that they listen for.
---@param pack alula.Pack
---@return table<string, true> strings
---@return string[] emitted those that are plainly events
local function strings_of(pack)
  local strings, emitted = {}, {}
  for _, path in ipairs(pack:matching("^.*%.lua$")) do
    local text = pack:read(path) or ""
    for _, literal in ipairs(load(text, "", "t") and literals(text) or {}) do
      local call = literal.before:match("([%w_]+)%s*%(?%s*$")
      if call ~= "on" then strings[literal.value:lower()] = true end
      if call == "emit" or call == "send" then table.insert(emitted, literal.value) end
    end
  end
  return strings, emitted
end

---@param inspection alula.Inspection
---@param handlers table<string, alula.Entry>
local function check_handlers(inspection, handlers)
  local strings, emitted, heard, libraries = {}, {}, order.keys(events.BUILT_IN), {}
  for _, pack in ipairs(inspection.packs) do
    strings[pack.id], emitted[pack.id] = strings_of(pack)
    -- A library emits events under the name of the game that uses it.
    for id in order.pairs(pack.manifest.game and pack.manifest.requires or {}) do
      libraries[id] = true
      for value in pairs(strings[id]) do
        strings[pack.id][value] = true
      end
      table.move(emitted[id], 1, #emitted[id], #emitted[pack.id] + 1, emitted[pack.id])
    end
  end
  for _, pack in ipairs(inspection.packs) do
    for _, event in ipairs(libraries[pack.id] and {} or emitted[pack.id]) do
      table.insert(heard, pack == inspection.pack and event or pack.id .. ":" .. event)
    end
  end
  for _, handler in order.pairs(handlers) do
    local id, event = handler.name:lower():match("^(.-):(.*)$")
    if strings[id] and not strings[id][event] and not strings[id][handler.name:lower()] then
      local written = id == inspection.pack.id and event or handler.name
      local hint = check.suggest(written, heard)
      for _, known in ipairs(heard) do
        if known:match(":(.*)$") == written then hint = check.suggest(known, { known }) end
      end
      inspection.report:warning(assert(handler.origin), "nothing emits '%s'%s", written, hint)
    end
  end
end

local FOUND_BY_NAME = { "^pack$", "^main$", "^levels/", "^text/", "_spec$" }

---@param inspection alula.Inspection
---@param sim alula.Simulation
local function check_files(inspection, sim)
  local pack, report = inspection.pack, inspection.report
  local strings = strings_of(pack)
  for _, path in ipairs(pack:matching("^(.*)%.lua$")) do
    local file, module =
      pack.id .. "/" .. pack:find(path .. ".lua"), path:gsub("/init$", ""):gsub("/", ".")
    local is_used = sim.code.latest_texts[file] or pack.manifest.exports[module] or strings[module]
    for _, pattern in ipairs(FOUND_BY_NAME) do
      is_used = is_used or path:find(pattern)
    end
    if not is_used then
      report:warning(
        { file = file, line = 1 },
        'this never runs; add require "%s" to main.lua',
        module
      )
    end
  end
  for _, path in ipairs(pack:matching("^.*%.lua%.txt$")) do
    local file = pack.id .. "/" .. pack:find(path)
    report:warning({ file = file, line = 1 }, "this never runs; take .txt off its name")
  end
end

---@param inspection alula.Inspection
---@param sim alula.Simulation which has been through every level
---@param handlers table<string, alula.Entry> the pack's own, by their place
return function(inspection, sim, handlers)
  check_handlers(inspection, handlers)
  -- What a broken file would have required is unknown.
  if inspection.report.problems == 0 then check_files(inspection, sim) end
end

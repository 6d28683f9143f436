-- Lists what Emberwake defines, by loading it.
local gather = require "alula.packs.gather"
local load_order = require "alula.packs.load_order"
local new_simulation = require "alula.api.new_simulation"
local text = require "alula.text.strings"

---@param entry alula.Entry
---@return string
local function name_of(entry)
  return ("`%s`"):format(entry.name:match(":(.*)$"))
end

---@return string[] paragraphs
return function()
  local sim =
    new_simulation { packs = load_order.resolve((gather { named = {}, user_dir = "/none" })) }

  ---@param registry string
  ---@param describe fun(entry: alula.Entry): string
  ---@param separator string
  ---@return string
  local function each(registry, describe, separator)
    local found, described = sim.code:registry(registry), {}
    for i, name in ipairs(found.names) do
      described[i] = describe(found.entries[name])
    end
    return table.concat(described, separator)
  end

  return {
    "# Emberwake",
    "Another pack writes these as `emberwake:NAME`. [Levels](../levels.md) has its kinds, exports and events.",
    "## Actions",
    "| Action | At 1 | At −1 |\n|---|---|---|\n" .. each("action", function(entry)
      local reversed = text.strings(sim)[entry.name:gsub(":", ":action.-")]
      return ("| %s | %s | %s |"):format(
        name_of(entry),
        text.label(sim, "action", entry.name),
        reversed or ""
      )
    end, "\n"),
    "## Modes",
    each("emberwake:mode", name_of, ", "),
    "## Motions",
    each("motion", name_of, ", "),
    "## Formations",
    each("formation", name_of, ", "),
    "## Tunables",
    "| Tunable | Default | Range | Of |\n|---|---|---|---|\n" .. each("tunable", function(entry)
      local tunable = entry.value
      local range = tunable.min and ("%s to %s"):format(tunable.min, tunable.max)
        or table.concat(tunable.choices or {}, ", ")
      local default = tostring(tunable.default) .. (tunable.unit and " " .. tunable.unit or "")
      return ("| %s | %s | %s | %s |"):format(
        name_of(entry),
        default,
        range,
        entry.file:match("(%w+)%.lua$")
      )
    end, "\n"),
  }
end

-- How each of four pilots does in each level's time trial, and the share of it spent within 10 m of a solid.
package.path = "tests/?.lua;" .. package.path
local pilots = require "support.pilots"

print "| Level | Expert | Steady | Novice | Flapper |\n|---|---|---|---|---|"
for _, name in ipairs(pilots.LEVELS) do
  local cells = {}
  for i, pilot in ipairs { "expert", "steady", "novice", "flapper" } do
    local run = pilots.race(name, pilot)
    cells[i] = run.outcome
        and ("%.0f s, %s, %.0f%%"):format(
          run.outcome.seconds,
          run.outcome.medal or "no medal",
          100 * run.near
        )
      or ("stops at goal %d of %d"):format(run.done + 1, run.goals)
  end
  print(("| %s | %s |"):format(name, table.concat(cells, " | ")))
end

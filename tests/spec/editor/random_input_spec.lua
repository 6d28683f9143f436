-- Random clicks, drags, keys and pad buttons, in each game. Nothing may raise, and undo must still work.
local Editing = require "support.editing"
local commands = require "alula.editor.commands"
local edit_at_random = require "support.random_editing"
local scratch = require "support.scratch"

local SEED = tonumber(os.getenv("EDITOR_SEED")) or 1
local STEPS = os.getenv("ALULA_SANITIZED") and 60 or 250

describe("random input to the editor", function()
  after_each(scratch.clean)

  for _, case in ipairs {
    { "scripts/template", "template:first" },
    { "scripts/examples/paper_dart", "paper_dart:rooftops" },
    { "scripts/gannet" },
  } do
    it("raises nothing, and can be undone, in " .. case[1], function()
      local copy = scratch.copy_of(case[1])
      local level = case[2] or require("alula.packs.pack").open(copy):levels()[1]
      local e = Editing.start { copy, level = level, emberwake = true }
      local original = e:text()
      math.randomseed(SEED)
      for step = 1, 1000 do
        edit_at_random(e)
        if step >= STEPS and #e.editor.level.document.undos > STEPS / 60 then break end
      end
      assert.is_true(#e.editor.level.document.undos > STEPS / 60)
      while e.editor.level.document.undos[1] do
        commands.run(e.editor, "undo")
      end
      assert.same({ original, true }, { e:text(), e.editor.level:is_loaded() })
      e.game:leave()
    end)
  end
end)

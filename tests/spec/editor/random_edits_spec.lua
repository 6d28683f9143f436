-- Random edits to oddly formatted files. Each must do what it says and keep every comment, and undoing
-- them all must give back the file.
local Editing = require "support.editing"
local Patch = require "alula.source.patch"
local commands = require "alula.editor.commands"
local scratch = require "support.scratch"
local transform = require "alula.editor.transform"
local vec3 = require "alula.vec3"

local SEEDS, EDITS = tonumber(os.getenv("EDITOR_SEEDS")) or 12, 30

local function pick(list)
  return list[math.random(#list)]
end

local function odd_file()
  local comments, count = {}, 0
  local function gap()
    if math.random() < 0.8 then return pick { "", " ", " ", "  ", "\t", "\n", "\n  " } end
    comments[#comments + 1] = ("<%d place.rock { é }>"):format(#comments)
    return pick({ " --[[%s]] ", " --[==[ ]] %s\n]==]", " -- %s\n" }):format(comments[#comments])
  end
  local function list(items)
    local text = "{" .. gap()
    for i, item in ipairs(items) do
      text = text
        .. item
        .. ((i < #items or math.random() < 0.4) and pick { ",", ";", " ," } or "")
        .. gap()
    end
    return text .. "}"
  end
  local function position()
    count = count + 1
    local x = pick({ "%d", "%d.0", "0x%x", "2 * %d / 2", "%de0", "(%d)" }):format(20 * count)
    return pick {
      list { x, "5", "-7" },
      list { "z = 1", "x = " .. x, "y=BASE" },
      ("vec3(%s, 1, 2)"):format(x),
    }
  end
  local names = pick {
    { 'local level = require "alula.level"\nlocal place = level.place\n', "place" },
    { "local p = require('alula.level').place; ", "p" },
    { "local L = require[[alula.level]] local place = 1\n", "L.place" },
  }
  local function call()
    local fields = { pick { "position", '["position"]' } .. " = " .. position() }
    for _, field in ipairs {
      "radius = 3",
      "yaw=math.pi/2",
      ("id = 'o%d'"):format(count),
      "on_hit = function() return '}' end",
    } do
      if math.random() < 0.35 then table.insert(fields, math.random(#fields + 1), field) end
    end
    local callee = names[2] .. pick { ".rock", ".gate", '["rock"]', " . gate" }
    return callee .. pick({ " %s", "%s", "(%s)", "\n%s" }):format(list(fields))
  end
  local text = pick { "", "\239\187\191", "#!/usr/bin/env alula\n" } .. names[1]
  text = text .. 'local vec3, BASE, NOTE = require "alula.vec3", 4, [[\nplace.rock {}]]\n'
  for i = 1, 10 do
    local form = pick {
      "%s",
      "%s",
      "%s;",
      "do %s end",
      "if BASE then %s end",
      "local _ = %s",
      "for _ = 1, 1 do %s end",
    }
    if i == 5 then form = "local function make() return %s end make()" end
    text = text .. form:format(call()) .. pick { "\n", "\n\n", " ", gap() .. "\n" }
  end
  text = text .. ("for i = 1, 3 do %s.gate { position = { i, 90, 0 } } end"):format(names[2])
  text = text .. pick { "", "\n", "\n-- the end", "\nreturn NOTE", " return;\n" }
  local newline = pick { "\n", "\r\n" }
  return text:gsub("\n", newline), comments, newline
end

local function positions(e)
  local all = {}
  for _, record in ipairs(e.editor.level:records()) do
    all[record.object.id] = tostring(record.object.position)
  end
  return all
end

local EDITORS = {
  function(editor, expected)
    local set = {}
    for _, original in ipairs(editor:originals()) do
      local offset = vec3(math.random(-9, 9), math.random(0, 1), 0.25)
      set[original.id], expected[original.id] =
        transform.moved(original, offset), tostring(original.position + offset)
    end
    editor:apply({ set = set }, "move")
  end,
  function(editor)
    editor:apply(
      { set = { [editor.selection[1]] = { radius = math.random(9), pitch = 0.5 } } },
      "set"
    )
  end,
  function(editor)
    local record = editor:selected_records()[1]
    local is_own = editor.level:source_map():call_of(record.placement)
      and not record.placement.unchanged
    if is_own then
      editor:apply({ set = { [record.object.id] = { radius = Patch.NONE } } }, "reset")
    end
  end,
  function(editor, expected)
    editor:add({ { kind = "gate", options = { position = { 1, 2, 3 } } } }, "place")
    expected[editor.selection[1]] = tostring(vec3(1, 2, 3))
  end,
  function(editor)
    commands.run(editor, pick { "goal_earlier", "goal_later" })
  end,
  function(editor)
    for _, record in ipairs(editor:selected_records()) do
      if record.object.options.on_hit then return end
    end
    commands.run(editor, "detach")
  end,
  function(editor, expected)
    for _, id in ipairs(editor.selection) do
      expected[id] = nil
    end
    editor:apply({ remove = editor.selection }, "delete")
    return "deleted"
  end,
}

describe("random edits", function()
  after_each(scratch.clean)

  for seed = 1, SEEDS do
    it("do what they say, and undo exactly, with seed " .. seed, function()
      math.randomseed(seed)
      local original, comments, newline = odd_file()
      local e, texts = Editing.of(original), { original }
      local editor, at_first = e.editor, positions(e)
      assert.equal("", e.game:errors())
      for _ = 1, EDITS do
        local records, expected, before = editor.level:records(), positions(e), e:text()
        editor:select {
          pick(records).object.id,
          math.random() < 0.3 and pick(records).object.id or nil,
        }
        local outcome = EDITORS[math.random(#EDITORS - (#records < 6 and 1 or 0))](editor, expected)
        assert(not editor.message, e:message() .. "\n" .. before)
        assert.same(expected, positions(e))
        for _, comment in ipairs(outcome and {} or comments) do
          assert(not before:find(comment, 1, true) or e:text():find(comment, 1, true), comment)
        end
        assert.is_nil(e:text():gsub(newline, ""):find "[\r\n]")
        texts[#texts + 1] = e:text() ~= before and e:text() or nil
      end
      assert.is_true(#texts > EDITS / 2)
      commands.run(editor, "save")
      for i = #texts - 1, 1, -1 do
        commands.run(editor, "undo")
        assert.equal(texts[i], e:text())
      end
      commands.run(editor, "save")
      assert.same({ original, at_first, "" }, { e:file(), positions(e), e.game:errors() })
      e.game:leave()
    end)
  end
end)

local Pack = require "alula.packs.pack"
local Watcher = require "alula.packs.watcher"
local scratch = require "support.scratch"
local system = require "alula.native.system"

describe("the watcher notices", function()
  after_each(scratch.clean)

  for way, command in pairs {
    ["a swapped folder"] = "mkdir new && echo b > new/a.lua && mv top/p/lib old && mv new top/p/lib",
    ["a swapped pack"] = "cp -r top/p new && echo b > new/lib/a.lua && mv top/p old && mv new top/p",
    ["a swapped parent"] = "cp -r top new && echo b > new/p/lib/a.lua && mv top old && mv new top",
    ["a write through a hard link"] = "echo b > link",
    ["a copy with the same size and date"] = "cp -p link x && echo b > link && touch -r x link",
    ["a save after a flood of changes"] = "cd top/p && seq -f %g~ 17000 | xargs touch && "
      .. "find . -name '*~' -delete && echo b > lib/a.lua",
  } do
    it(way, function()
      local folder = scratch.folder()
      local pack = Pack.open(scratch.pack("p", { ["lib/a.lua"] = "a\n" }, "", folder .. "/top/p"))
      scratch.shell(("cd %s && ln top/p/lib/a.lua link && sleep 0.02"):format(folder))
      local watcher = Watcher.new({ pack }, {})
      assert.is_nil(watcher:poll())
      for _, step in ipairs { command, "echo cc > top/p/lib/a.lua" } do
        scratch.shell(("cd %s && %s"):format(folder, step))
        local saved = ""
        for _ = 1, 50 do
          saved = saved .. table.concat(watcher:poll() or {}, " ")
          system.sleep(0.001)
        end
        assert.matches("p/lib/a.lua", saved, 1, true)
      end
    end)
  end
end)

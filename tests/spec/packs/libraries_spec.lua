-- Debian's pure-Lua libraries, copied into a pack as they are installed.
local Game = require "support.game"
local inspect = require "alula.linter.inspect"
local scratch = require "support.scratch"

local INSTALLED = "/usr/share/lua/5.1/"

-- Each has the files that it needs, a script, and what the script prints.
local CASES = {
  {
    "argparse.lua",
    [[local p = require "argparse"("x"); p:option "-n"; print(p:parse({ "-n", "3" }).n)]],
    "3",
  },
  { "basexx.lua", [[print(require("basexx").to_base64 "wing")]], "d2luZw==" },
  {
    "binaryheap.lua",
    [[local h = require("binaryheap").minHeap(); h:insert(5); h:insert(2); print(h:pop())]],
    "2",
  },
  { "coxpcall.lua", [[print(require("coxpcall").pcall(error, "x", 0))]], "false x" },
  {
    "dkjson.lua",
    [[local j = require "dkjson"; print(j.encode((j.decode '{"a":[1,2]}')))]],
    '{"a":[1,2]}',
  },
  {
    "fifo.lua",
    [[local f = require "fifo"(); f:push "a"; f:push "b"; print(f:pop(), f:length())]],
    "a 1",
  },
  { "inspect.lua", [[print(require "inspect"({ 1, { 2 } }))]], "{ 1, { 2 } }" },
  {
    "markdown.lua",
    [[require "markdown"; print((markdown("*up*"):gsub("\n", "")))]],
    "<p><em>up</em></p>",
  },
  {
    "mediator.lua",
    [[local m = require "mediator"(); m:subscribe({ "a" }, print); m:publish({ "a" }, 7)]],
    "7",
  },
  {
    "MessagePack.lua",
    [[local m = require "MessagePack"; print(m.unpack(m.pack { x = 1.5 }).x)]],
    "1.5",
  },
  {
    "moses.lua",
    [[print(require("moses").reduce({ 1, 2, 3 }, function(a, b) return a + b end))]],
    "6",
  },
  { "say", [[local s = require "say"; s:set("k", "up %s"); print(s("k", { "high" }))]], "up high" },
  {
    "pl",
    [[local List, pretty = require "pl.List", require "pl.pretty"
      require("pl.stringx").import()
      print(List { 3, 1, 2 }:sort():map "_ * 2", pretty.read("{ a = 4 }").a, ("a b"):split()[2],
        require("pl.template").substitute("$(n)!", { n = 5 }), require("pl.tablex").deepcopy({ { 6 } })[1][1])]],
    "{2,4,6} 4 b 5! 6",
  },
}

local function pack_with(library, main)
  local pack = scratch.pack("p", { ["main.lua"] = main }, "game = true")
  scratch.shell(("cp -rL %s%s %s"):format(INSTALLED, library, scratch.quote(pack)))
  return pack
end

describe("a library written for Lua 5.1", function()
  after_each(scratch.clean)

  for _, case in ipairs(CASES) do
    it("runs unchanged, and passes alula check: " .. case[1], function()
      local pack = pack_with(case[1], case[2])
      local game = Game.start { pack }
      assert.same({ "", case[3] }, { game:errors(), game:output() })
      assert.equal(0, inspect({ named = { pack }, user_dir = scratch.folder() }).problems)
    end)
  end

  it("makes objects that live in the state through a reload", function()
    local main = [[local game = require "alula.game"
      local Bird = require "pl.class"()
      function Bird:_init() self.flaps = require "pl.List"() end
      function Bird:flap() self.flaps:append(%d) end
      local Gull = require "pl.class"(Bird)
      local s = game.state("s", { gull = Gull() })
      game.on("tick", function() s.gull:flap(); print(s.gull.flaps, s.gull:is_a(Bird)) end)]]
    local game = Game.start { pack_with("pl", main:format(1)) }
    game:tick(60):output()
    game:state("p", "s").gull.flaps:clear()
    game:tick():save("p/main.lua", main:format(2)):tick()
    assert.same({ "", "{1} true {1,2} true" }, { game:errors(), game:output() })
  end)
end)

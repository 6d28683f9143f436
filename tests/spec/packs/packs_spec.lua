local Game = require "support.game"
local Pack = require "alula.packs.pack"
local expect = require "support.expect"
local gather = require "alula.packs.gather"
local load_order = require "alula.packs.load_order"
local scratch = require "support.scratch"
local version = require "alula.base.version"

local function open(manifest)
  return Pack.open(scratch.pack("p", { ["pack.lua"] = manifest }))
end

-- Takes each pack's further manifest fields by its id; gives the ids in order, and the refusals.
local function resolve(manifests)
  local packs = {}
  for id, fields in pairs(manifests) do
    table.insert(packs, (Pack.open(scratch.pack(id, {}, fields))))
  end
  local sorted, refusals = load_order.resolve(packs)
  for i, pack in ipairs(sorted) do
    sorted[i] = pack.id
  end
  return table.concat(sorted, " "), table.concat(refusals, "\n")
end

describe("a manifest", function()
  after_each(scratch.clean)

  it("reads the same with a byte-order mark, CRLF or a short version", function()
    for _, text in ipairs {
      '\239\187\191return {\r\n  id = "p",\r\n  version = "1.2.0",\r\n}\r\n',
      'return { id = "p", version = "1.2" }',
      'return { id = "p", version = " v1.2.0" }',
    } do
      assert.equal("1.2.0", table.concat(assert(open(text)).manifest.version, "."))
    end
  end)

  it("is refused with its line and the cause", function()
    for text, message in pairs {
      ['return {\n id = "p" }'] = "p/pack.lua:1: pack.lua: version is missing",
      ['return {\n id = "My Pack", version = "1" }'] = "p/pack.lua:2: the id 'My Pack' must be",
      ['return { id = "p",\n version = 1.10 }'] = "p/pack.lua:2: pack.lua: version must be a string",
      ['return { id = "p",\n version = "1..2" }'] = 'p/pack.lua:2: the version "1..2" must be numbers',
      ['return { id = "p", version = "1",\n\n requires = { q = "~1" } }'] = "p/pack.lua:3: requires.q must be a range",
      ['return { id = "p",\n version = os.getenv "V" }'] = "p/pack.lua:2: it must be plain data",
      ['return { id = p, version = "1" }'] = "is 'p' missing its quotes?",
      ["\nwhile true do end"] = "p/pack.lua:2: it must be plain data",
      ['local s = "x"; return { id = s:rep(1e9) }'] = "it must be plain data",
      ['return { id = "p", version = "1", optional = { "alula" } }'] = "in `requires`",
      [(" "):rep(70000)] = "p/pack.lua:1: it is over 65536 bytes",
      ['return { id = "p"\n version = "1" }'] = "p/pack.lua:2: '}' expected",
      ["\255\254r\0e\0"] = "p/pack.lua:1: this file is saved as UTF-16",
      [""] = "p/pack.lua:1: it must return a table",
    } do
      expect.holds(select(2, open(text)), message)
    end
  end)

  it("has all of its problems named at once", function()
    local _, problems = open('return {\n id = "P",\n verison = "1",\n title = 5 }')
    expect.holds(
      problems,
      ":2: the id",
      ":3: there is no field 'verison' (did you mean 'version'?)"
    )
    expect.holds(problems, ":4: pack.lua: title must be a string")
  end)

  it("states the runtime versions that it needs, which are checked first", function()
    local text = 'return { id = "p", version = "1",\n requires = { alula = %q }, %s }'
    assert.same({}, open(text:format(">=0.1", "")).manifest.requires)
    local _, problem = open(text:format(">=99", "novelty = 1"))
    assert.matches("^p/pack.lua:2: this pack needs Alula >=99, but this is [^\n]*$", problem)
  end)

  it("states ranges of versions", function()
    for range, accepted in pairs {
      [">=0.1 <2"] = "0.1 1.2 1.2.5 1.10",
      [">= 1.2, < 1.10"] = "1.2 1.2.5",
      ["1.2"] = "1.2 1.2.5",
      ["=1.2"] = "1.2",
      ["*"] = "0.0.9 0.1 1.2 1.2.5 1.10 2",
    } do
      local found = {}
      for candidate in ("0.0.9 0.1 1.2 1.2.5 1.10 2"):gmatch("%S+") do
        found[#found + 1] = version.range(range)(version.parse(candidate)) and candidate or nil
      end
      assert.equal(accepted, table.concat(found, " "))
    end
    assert.is_nil(version.range ">=1,2")
  end)
end)

describe("packs", function()
  after_each(scratch.clean)

  it("load with the game first, then by id, each after what it names", function()
    local manifests = { b = "", emberwake = "", z = "", a = 'optional = { "z", "absent" }' }
    assert.equal("emberwake z a b", (resolve(manifests)))
  end)

  it("are refused with the cause, while the others load", function()
    local ids, refusals = resolve {
      good = "",
      lonely = 'requires = { absent = ">=1" }',
      heir = 'requires = { "lonely" }',
      picky = 'requires = { good = ">=2" }',
      rival = 'conflicts = { "good" }',
      hen = 'requires = { "egg" }',
      egg = 'requires = { "hen" }',
    }
    assert.equal("good", ids)
    expect.holds(refusals, "lonely needs absent >=1, which is missing", "heir needs lonely")
    expect.holds(refusals, "picky needs good >=2, but 1.0.0 is here", "rival conflicts with good")
    expect.holds(refusals, "hen is in a cycle of packs (egg -> hen -> egg)")
  end)

  it("that add to Emberwake wait quietly under --no-game, unless they are named", function()
    local user_dir, needy = scratch.folder(), 'requires = { "emberwake" }'
    scratch.pack("a", {}, 'requires = { "b" }', user_dir .. "/packs/a")
    scratch.pack("b", {}, needy, user_dir .. "/packs/b")
    scratch.pack("c", {}, nil, user_dir .. "/packs/c")
    local game = Game.play({ scratch.pack("d", {}, needy), user_dir = user_dir }):leave()
    assert.same({ 1, "c" }, { #game.sim.code.packs, game.sim.code.packs[1].id })
    assert.matches("^d/pack.lua:1: d needs emberwake[^\n]*$", game:errors())
  end)

  it("that are named take the place of those installed, but not of each other", function()
    local user_dir, named, twin = scratch.folder(), scratch.pack("p", {}), scratch.pack("p", {})
    scratch.pack("p", {}, nil, user_dir .. "/packs/old")
    scratch.pack("q", {}, nil, user_dir .. "/packs/q")
    local packs, refusals =
      gather { named = { named, named, twin }, user_dir = user_dir, no_game = true }
    assert.same({ named, "q", 2, 1 }, { packs[1].root, packs[2].id, #packs, #refusals })
    expect.holds(refusals[1], twin, "has the same id")
  end)

  it("find their files in any case, unless two differ only in that", function()
    local files =
      { ["Main.lua"] = 'print(require "Boss" == require "boss")', ["boss.lua"] = "return {}" }
    assert.equal("true", Game.start({ scratch.pack("p", files) }):output())
    -- The shell makes it, because Windows itself cannot.
    local pack = scratch.pack("p", files)
    scratch.shell(("cp %s/boss.lua %s/BOSS.lua"):format(pack, pack))
    expect.holds(select(2, Pack.open(pack)), "differ only in case")
  end)

  it("replace stock content and each other's assets, the last in load order winning", function()
    local font, sky = "assets/fonts/text.otf", "replace/p/art/sky.png"
    local game = Game.start {
      scratch.pack("p", { ["art/sky.png"] = "p", ["art/sun.png"] = "sun", [font] = "p" }),
      scratch.pack("q", { [sky] = "q", [font] = "q", ["shaders/lit.frag"] = "q" }),
      scratch.pack("r", { [sky] = "r" }),
    }
    local read = game.sim.code.context.read_asset
    assert.same({ "r", "r:" .. sky }, { read("p:art/sky.png") })
    assert.same({ "sun", "p:art/sun.png" }, { read("sun.png", "r:" .. sky) })
    assert.same({ "q", "q:" .. font }, { read(font) })
    assert.same({ "q", "q:shaders/lit.frag" }, { read("shaders/lit.frag") })
  end)

  it("reach assets in packs and the stock content, and nothing else", function()
    local folder = scratch.pack("p", { ["a/b.txt"] = "b", ["c.txt"] = "c" })
    scratch.write(folder .. "/../outside.txt", "secret")
    local read = Game.start({ folder }).sim.code.context.read_asset
    assert.same({ "c", "p:c.txt" }, { read("..\\C.txt", "p:a/b.txt") })
    assert.is_string(read("shaders/lit.frag"))
    for _, name in ipairs { "p:../outside.txt", folder .. "/c.txt", "shaders/../dev", "p:none" } do
      assert.is_nil((read(name)))
    end
  end)
end)

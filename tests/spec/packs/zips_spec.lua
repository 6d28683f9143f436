local Game = require "support.game"
local Pack = require "alula.packs.pack"
local expect = require "support.expect"
local gather = require "alula.packs.gather"
local scratch = require "support.scratch"
local zips = require "support.zips"

local MANIFEST = 'return { id = "p", version = "1.0.0",  }'
local FILES =
  { ["main.lua"] = 'print(require "Sub.Zoë 日本")', ["sub/Zoë 日本.lua"] = "return 7" }

local function entries_under(prefix, slash, ...)
  local entries = { { prefix .. "pack.lua", MANIFEST }, ... }
  for path, text in pairs(FILES) do
    table.insert(entries, { prefix .. path:gsub("/", slash or "/"), text })
  end
  return entries
end

local function refusal_of(...)
  local pack, problem = Pack.open(zips.write(entries_under("", "/", ...)))
  assert.is_nil(pack)
  return problem
end

describe("a zip", function()
  after_each(scratch.clean)

  it("is the same pack as its folder, however it was wrapped, named or cluttered", function()
    local folder = scratch.pack("p", FILES)
    local clutter = {}
    for name in ("__MACOSX/._pack.lua .DS_Store sub/Thumbs.db .git/pack.lua p.zip"):gmatch("%S+") do
      table.insert(clutter, { name, "junk" })
    end
    local wrapper = scratch.folder()
    os.execute(("cp -r %s %s/inner"):format(folder, wrapper))
    scratch.write(wrapper .. "/inner/Thumbs.db", "junk")
    scratch.shell(("cd %s && zip -qr by_zip.zip inner"):format(wrapper))
    local hash = Pack.open(folder):hash()
    for _, path in ipairs {
      wrapper,
      wrapper .. "/by_zip.zip",
      zips.write(entries_under("", "/", unpack(clutter))),
      zips.write(entries_under("./"), scratch.folder() .. "/Zoë 日本/My Pack (1).download"),
      zips.write(entries_under("a/b c/", "/", { "README.txt" }, { "a/" })),
      zips.write(entries_under("#1 pack~/")),
      zips.write(entries_under("wrap\\", "\\", { "wrap\\sub\\" })),
    } do
      assert.equal(hash, assert(Pack.open(path)):hash())
      assert.equal("7", Game.start({ path }):output())
    end
  end)

  it("has another hash once a name or a byte differs", function()
    local hashes = {}
    for _, files in ipairs { { a = "bc" }, { ab = "c" }, { a = "bd" }, { a = "bc", b = "" } } do
      local hash = Pack.open(zips.pack("p", files)):hash()
      assert.is_nil(hashes[hash])
      hashes[hash] = true
    end
  end)

  it("is refused with the cause and the remedy, while the others load", function()
    local user_dir, whole = scratch.folder(), zips.bytes(entries_under(""))
    scratch.write(user_dir .. "/packs/cut.zip", whole:sub(1, -30))
    scratch.write(user_dir .. "/packs/empty.zip", "")
    scratch.write(user_dir .. "/packs/notes.txt", "not a pack")
    zips.write({ { "main.lua" } }, user_dir .. "/packs/bare.zip")
    zips.write({ { "a/pack.lua" }, { "b/pack.lua" } }, user_dir .. "/packs/two.zip")
    zips.pack("good", {}, "1", user_dir .. "/packs/Good.ZIP")
    zips.pack("good", {}, "1", user_dir .. "/packs/good (1).zip")
    local packs, refusals = gather { named = {}, user_dir = user_dir, no_game = true }
    assert.same({ 1, "good", 5 }, { #packs, packs[1].id, #refusals })
    expect.holds(
      table.concat(refusals, "\n"),
      "cut.zip: it is cut off, damaged or not a zip; get it again",
      "empty.zip: ",
      "bare.zip: there is no pack.lua; add one",
      "two.zip: it holds several packs (a/ and b/); zip each",
      "has the same id; remove one"
    )
  end)

  it("has no entry that reaches outside it, or hides another", function()
    for _, name in ipairs { "../x.lua", "a/../../x", "..\\x", "/etc/x", "C:\\x", "\\\\host\\x" } do
      expect.holds(refusal_of { name }, "leads outside the pack")
    end
    expect.holds(refusal_of { "x.lua", "../../x", mode = 0xa1ff }, "x.lua is a link")
    expect.holds(refusal_of { "x.lua", flags = 1 }, "needs a password")
    expect.holds(refusal_of { "sub/../main.lua" }, "holds main.lua twice")
    expect.holds(refusal_of { "MAIN.lua" }, "differ only in case")
    expect.holds(refusal_of { "a\nb.lua" }, "control character")
  end)

  it("is refused past a limit, without being unpacked", function()
    expect.holds(refusal_of { "a.png", size = 129 * 2 ^ 20 }, "a.png is over 128 MB")
    expect.holds(refusal_of { "a.lua", size = 17 * 2 ^ 20 }, "a.lua is over 16 MB")
    local large, long, many = {}, {}, {}
    for i = 1, 9 do
      large[i] = { i .. ".png", size = 127 * 2 ^ 20 }
    end
    expect.holds(refusal_of(unpack(large)), "over 1024 MB unpacked")
    for i = 1, 420 do
      long[i] = { i .. ("x"):rep(60000) }
    end
    expect.holds(refusal_of(unpack(long)), "its list of files alone is over 24 MB")
    for i = 1, 100001 do
      many[i] = { tostring(i) }
    end
    expect.holds(select(2, Pack.open(zips.write(many))), "over 100000 files")
  end)

  it("names a file that is damaged, or larger than it claims", function()
    local path = scratch.folder() .. "/p.zip"
    scratch.write(path, (zips.bytes(entries_under("")):gsub("return 7", "return 8")))
    expect.holds(select(2, Pack.open(path):hash()), "sub/Zoë 日本.lua is damaged")
    local pack = Pack.open(zips.write(entries_under("", "/", { "a.png", "12345", size = 2 })))
    expect.holds(select(2, pack:read("a.png")), "a.png is damaged")
  end)
end)

describe("a folder", function()
  after_each(scratch.clean)

  it("follows links that stay inside it, round a circle too, and no others", function()
    local folder = scratch.pack("p", { ["b/x.lua"] = "x", ["c/y.lua"] = "y" })
    scratch.shell(
      ("cd %s && ln -s b a && ln -s .. b/up && ln -s ../c b/c && ln -s ../b c/b"):format(folder)
    )
    local pack = assert(Pack.open(folder))
    assert.same({ "x", "x" }, { (pack:read("a/x.lua")), (pack:read("b/x.lua")) })
    scratch.write(folder .. "2/secret.lua", "return 1")
    for _, target in ipairs { "../p2/secret.lua", folder .. "2" } do
      scratch.shell(("cd %s && ln -sfn %s out.lua"):format(folder, target))
      expect.holds(select(2, Pack.open(folder)), "out.lua is a link that leads outside the pack")
      pack:scan()
      assert.same({}, pack:matching("^out.*"))
    end
  end)

  it("is held to the same limits as a zip", function()
    local folder = scratch.pack("p", {})
    scratch.shell(("truncate -s 129M %s/a.ogg"):format(folder))
    expect.holds(select(2, Pack.open(folder)), "a.ogg is over 128 MB")
  end)
end)

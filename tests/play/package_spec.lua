local Process = require "support.process"
local expect = require "support.expect"
local files = require "alula.base.files"
local scratch = require "support.scratch"
local system = require "alula.native.system"

-- The leak checker cannot run under strace, and a sanitized build is never packaged.
if os.getenv("ALULA_SANITIZED") then return end

describe("the package", function()
  local prefix, folder

  setup(function()
    folder = scratch.folder()
    local settings = os.getenv("ALULA"):gsub("[^/]*$", "CPackConfig.cmake", 1)
    local cpack = Process.start { "cpack", "-G", "TGZ", "--config", settings, "-B", folder }
    assert(cpack:finish() == 0, cpack:read("err"))
    prefix = folder .. "/Zoë 日本"
    local extract = "cd %s && rm -r _CPack_Packages && tar xf *.tar.gz && mv alula-*/ %s"
    scratch.shell(extract:format(folder, scratch.quote(prefix)))
  end)
  teardown(Process.clean)

  -- Runs the package's program away from the checkout, and gives every call that named a file.
  local function trace(...)
    local log = folder .. "/trace"
    local strace = { "strace", "--seccomp-bpf", "-fo", log, "-e", "trace=%file" }
    local words = { "env", "-C", folder, unpack(strace) }
    for _, word in ipairs { prefix .. "/bin/alula", ... } do
      table.insert(words, word)
    end
    local process = Process.start(words)
    assert.same({ 0, "" }, { process:finish(), process:read("err") })
    return assert(files.read(log))
  end

  it(
    "plays from where it is moved to, with no file of the checkout or font of the system",
    function()
      local calls = trace("new", "mine")
        .. trace(
          "mine",
          "--level=mine:first",
          "--headless",
          "--ticks=5",
          "--size=96x54",
          "--screenshot=a.png"
        )
      expect.holds(
        calls,
        "alula/scripts/emberwake/main.lua",
        "alula/shaders/sky.frag",
        "alula/assets/fonts/"
      )
      assert.equal("\137PNG", files.read(folder .. "/a.png"):sub(1, 4))
      expect.holds(files.read(folder .. "/mine/.luarc.json"), prefix .. "/share/alula/scripts")
      for _, elsewhere in ipairs { '"' .. system.stock .. "/", '"' .. system.stock .. '"', "/Inter-" } do
        assert.is_nil(calls:find(elsewhere, 1, true), elsewhere)
      end
    end
  )

  it("has a desktop entry, its icon, the docs and the licences", function()
    local function read(path)
      return assert(files.read(prefix .. "/share/" .. path))
    end
    local icon = read("applications/alula.desktop"):match("\nIcon=(%w+)")
    expect.holds(read("icons/hicolor/scalable/apps/" .. icon .. ".svg"), "<svg")
    expect.holds(read "alula/docs/packs.md", "pack.lua")
    expect.holds(read "alula/third_party/inter.txt", "Open Font License")
    for name in read("doc/alula/copyright"):gmatch("`(%a+%.txt)`") do
      expect.holds(read("alula/third_party/" .. name), "Copyright")
    end
  end)

  it("has a manual page with every option", function()
    local page = scratch.shell("zcat " .. scratch.quote(prefix .. "/share/man/man6/alula.6.gz"))
    for option in require("alula.commands.command_line").HELP:gmatch("\n  (%-%-%S+)") do
      expect.holds(page, ".TP\n.B " .. option:gsub("%-", "\\-"))
    end
  end)
end)

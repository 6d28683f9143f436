const assert = require("node:assert");
const test = require("node:test");
const { execFileSync, spawn } = require("node:child_process");
const { once } = require("node:events");
const { Session } = require("./session");

const MAIN = `local game, input = require "alula.game", require "alula.input"
local s = game.state("s", { turned = 0 })
game.define("action", "turn", { keys = "a" })
game.on("tick", function()
  s.turned = s.turned + input.value "turn"
  s.tick = game.ticks
end)`;

// Under Wine there is a display already.
async function openDisplay(t) {
  if (process.env.WINEPREFIX) return;
  const server = spawn("Xvfb", ["-displayfd", "1", "-noreset"], { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  process.env.DISPLAY = `:${String((await once(server.stdout, "data"))[0]).trim()}`;
  process.env.SDL_VIDEODRIVER = "x11";
}

const xdotool = (words) => String(execFileSync("xdotool", words.split(" "), { timeout: 60000 })).trim();

test("a stopped game still hears its window, and goes back through real keys", async (t) => {
  const session = new Session(t, { "main.lua": MAIN }, 'game = true, title = "Stopped"');
  await openDisplay(t);
  await session.start({ line: 6, condition: "game.ticks == 30" }, [session.pack, "--size=160x100"]);
  xdotool(`windowfocus --sync ${xdotool("search --sync --onlyvisible --name ^Stopped$")}`);
  await session.breakAt("main.lua", { line: 6, condition: "s.turned == 20" });
  const stopped = session.run("continue");
  xdotool("sleep 1 keydown a");
  await stopped;
  xdotool("keyup a sleep 0.5");

  await session.watch("State", "p", "s", "turned");
  await session.breakAt("main.lua");
  assert.deepEqual([await session.run("reverseContinue"), await session.evaluate("s.turned")], ["main.lua:5", "19"]);
  await session.ask("setDataBreakpoints", { breakpoints: [] });
  await session.breakAt("main.lua", { line: 6, hitCondition: "200" });
  await session.run("continue");
  assert.equal(await session.evaluate("input.value 'turn'"), "0");

  // This reaches the game as the same event as closing its window does.
  if (!process.env.WINEPREFIX) await Promise.all([session.event("terminated"), session.process.kill("SIGTERM")]);
});

const assert = require("node:assert");
const path = require("node:path");
const test = require("node:test");
const { execFileSync } = require("node:child_process");
const { ALULA, MAIN, Session } = require("./session");

const at = (line, count) => ({ line, condition: `s.count == ${count}` });

test("stepping back retraces stepping over, with the same state at each line", async (t) => {
  const session = await new Session(t, { "main.lua": MAIN }).start(at(9, 1305));
  await session.breakAt("main.lua");
  const seen = async (place) => [place, await session.evaluate("game.hash()")];
  const trail = [await seen("main.lua:9")];
  for (let i = 0; i < 14; i++) trail.push(await seen(await session.run("next")));
  trail.pop();
  while (trail.length) assert.deepEqual(await seen(await session.run("stepBack")), trail.pop());
  assert.equal(await session.run("stepBack"), "main.lua:17");
  assert.equal(await session.evaluate("s.count"), "1305");
});

test("stepping back from a function's first line returns to its caller", async (t) => {
  const session = await new Session(t, { "main.lua": MAIN }).start({ line: 6, hitCondition: "4" });
  assert.equal(await session.evaluate("n"), "1");
  assert.deepEqual([await session.run("stepBack"), await session.evaluate("n")], ["main.lua:5", "1"]);
  assert.deepEqual([await session.run("stepBack"), await session.evaluate("s.count")], ["main.lua:10", "2"]);
});

test("it runs back to each earlier breakpoint, to the start, and forwards again", async (t) => {
  const session = await new Session(t, { "main.lua": MAIN }).start(at(12, 2500));
  const hash = await session.evaluate("game.hash()");
  await session.breakAt("main.lua", 14);
  for (const count of ["2007", "1007", "7"]) {
    assert.deepEqual([await session.run("reverseContinue"), await session.evaluate("s.count")], ["main.lua:14", count]);
  }
  assert.deepEqual([await session.run("reverseContinue"), await session.evaluate("game.ticks")], ["main.lua:9", "1"]);
  await session.breakAt("main.lua", at(12, 2500), at(16, 2600));
  assert.deepEqual([await session.run("continue"), await session.evaluate("game.hash()")], ["main.lua:12", hash]);
  assert.deepEqual([await session.run("continue"), await session.evaluate("game.ticks")], ["main.lua:16", "2600"]);
});

test("a data breakpoint finds what last changed a key, and what changes it next", async (t) => {
  const session = await new Session(t, { "main.lua": MAIN }).start(at(12, 1500));
  await session.breakAt("main.lua");
  await session.watch("Upvalues", "s", "score");
  assert.deepEqual([await session.run("reverseContinue"), session.stop.reason], ["main.lua:14", "data breakpoint"]);
  assert.deepEqual([await session.evaluate("s.count"), session.stop.description], ["1007", "This line changes p.s.score from 10 to 20"]);
  assert.deepEqual([await session.run("reverseContinue"), await session.evaluate("s.count")], ["main.lua:14", "7"]);
  await session.run("continue");
  assert.equal(session.stop.description, "p/main.lua:14 changed p.s.score from 0 to 10");

  const info = async (name) => (await session.ask("dataBreakpointInfo", { name })).dataId;
  assert.deepEqual([await info("s.bird.position.y"), await info("both")], ["p.s.bird.position.y", null]);
});

test("a data breakpoint follows a table that is replaced, and blames the line that assigns", async (t) => {
  const main = `local game = require "alula.game"
local s = game.state("s", { count = 0, bird = { health = 9 } })
local function hurt(bird)
  return { health = bird.health - 1 }
end
game.on("tick", function()
  s.count = s.count + 1
  if s.count == 20 then s.bird = hurt(s.bird) end
  if s.count == 30 then s.bird = { health = s.bird.health } end
end)`;
  const session = await new Session(t, { "main.lua": main }).start(at(8, 50));
  await session.watch("State", "p", "s", "bird", "health");
  assert.deepEqual([await session.run("reverseContinue"), await session.evaluate("s.count")], ["main.lua:8", "20"]);
});

test("a change made in the debugger holds for later ticks, and going back past it undoes it", async (t) => {
  const session = await new Session(t, { "main.lua": MAIN }).start(at(12, 20));
  await session.ask("evaluate", { expression: "s.score = 99", context: "repl" });
  await session.breakAt("main.lua", at(12, 30));
  await session.run("continue");
  await session.breakAt("main.lua", at(12, 25), at(12, 15));
  assert.deepEqual([await session.run("reverseContinue"), await session.evaluate("s.score")], ["main.lua:12", "99"]);
  await session.run("reverseContinue");
  await session.run("continue");
  assert.deepEqual([await session.evaluate("s.count"), await session.evaluate("s.score")], ["25", "10"]);
});

test("a recording stops at its error, and goes back to the cause", async (t) => {
  const main = `local game = require "alula.game"
local s = game.state("s", { gate = { x = 1 } })
game.on("tick", function()
  if math.random(500) == 1 then s.gate = false end
end)
game.on("tick", function()
  if game.ticks == 3000 then print(s.gate.x) end
end)`;
  const session = new Session(t, { "main.lua": main });
  const recording = path.join(session.folder, "bug.alula");
  const words = [session.pack, "--headless", "--ticks=3100", "--seed=4", "--record", recording, "--user-dir", session.userDir];
  assert.throws(() => execFileSync(ALULA, words, { stdio: "pipe" }), /attempt to index field 'gate'/);

  await session.connect();
  await session.ask("setExceptionBreakpoints", { filters: ["error", "end"] });
  await session.launch([recording, session.pack, "--headless", "--ticks", "9999"]);
  assert.deepEqual([await session.run("configurationDone"), session.stop.reason], ["main.lua:7", "exception"]);
  assert.deepEqual([await session.run("stepBack"), session.stop.reason], ["main.lua:7", "step"]);
  await session.watch("State", "p", "s", "gate");
  assert.equal(await session.run("reverseContinue"), "main.lua:4");
  assert.equal(await session.evaluate("s.gate"), "{ x = 1 }");

  await session.ask("setDataBreakpoints", { breakpoints: [] });
  assert.deepEqual([await session.run("continue"), session.stop.reason], ["main.lua:7", "exception"]);
  assert.deepEqual([await session.run("continue"), await session.evaluate("game.ticks")], ["main.lua:5", "3100"]);
  assert.deepEqual([await session.run("reverseContinue"), await session.evaluate("game.ticks")], ["main.lua:7", "3000"]);
  assert.doesNotMatch(session.output, /differs|differently/);
});

test("it goes back in Emberwake, from a draw handler and across the start of a level", async (t) => {
  const main = `local game, level = require "alula.game", require "alula.level"
game.on("tick", function()
  if game.ticks == 40 then level.start "emberwake:playground" end
  local hash = game.hash()
end)
game.on("draw", function()
  local ticks = game.ticks
end)`;
  const session = new Session(t, { "main.lua": main }, 'requires = { "emberwake" }');
  const args = [session.pack, "--level", "emberwake:first_light", "--headless"];
  await session.start({ line: 5, condition: "game.ticks == 30" }, args);
  const early = await session.evaluate("hash");
  await session.breakAt("main.lua", { line: 7, condition: "game.ticks >= 60" });
  await session.run("continue");
  await session.breakAt("main.lua", { line: 5, condition: "game.ticks == 55" });
  await session.run("reverseContinue");
  const late = await session.evaluate("hash");
  await session.breakAt("main.lua", { line: 5, condition: "game.ticks == 30" });
  assert.deepEqual([await session.run("reverseContinue"), await session.evaluate("hash")], ["main.lua:5", early]);
  await session.breakAt("main.lua", { line: 5, condition: "game.ticks == 55" });
  assert.deepEqual([await session.run("continue"), await session.evaluate("hash")], ["main.lua:5", late]);
  assert.equal(session.output, "");
});

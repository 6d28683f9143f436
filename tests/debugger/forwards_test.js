const assert = require("node:assert");
const fs = require("node:fs");
const path = require("node:path");
const test = require("node:test");
const { execFileSync } = require("node:child_process");
const { ALULA, MAIN, Session } = require("./session");

const sleep = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));
const ticking = (body) => `local game = require "alula.game"\ngame.on("tick", function()\n${body}\nend)`;

test("it steps in, over and out, and shows only the pack's frames", async (t) => {
  const session = await new Session(t, { "main.lua": MAIN }).start(9);
  assert.equal(await session.run("next"), "main.lua:10");
  assert.equal(await session.run("stepIn"), "main.lua:5");
  assert.deepEqual(session.frames.map((frame) => [frame.name, frame.line]), [["doubled", 5], ["tick handler", 10]]);
  assert.equal(session.frames[0].source.path, path.join(session.pack, "main.lua"));
  assert.equal(await session.run("stepOut"), "main.lua:10");
  assert.equal(await session.run("next"), "main.lua:12");
  assert.equal(await session.run("continue"), "main.lua:9");
  assert.equal(await session.evaluate("game.ticks"), "2");
});

test("it shows and sets locals, upvalues, the state and bodies", async (t) => {
  const session = await new Session(t, { "main.lua": MAIN }).start(12);
  assert.equal((await session.values("Locals")).both, "4");
  assert.equal((await session.values("Upvalues")).step, "1");
  assert.deepEqual(await session.values("State", "p", "s", "bird", "position"), { x: "1", y: "2", z: "3" });
  const set = async (value, name, ...names) =>
    session.ask("setVariable", { variablesReference: await session.open(...names), name, value });
  assert.equal((await set("both + 1", "both", "Locals")).value, "5");
  await set("10", "step", "Upvalues");
  await set("100", "count", "State", "p", "s");
  await set("9", "y", "Upvalues", "s", "bird", "position");
  await assert.rejects(set("nope(", "both", "Locals"), /unexpected symbol|expected/);
  assert.equal(await session.evaluate("both .. ' ' .. s.bird.position.y"), '"5 9"');
  await session.run("continue");
  assert.equal(await session.evaluate("s.count"), "110");
  await session.evaluate("both = flight.body {}");
  assert.equal((await session.values("Locals")).both.slice(0, 6), "body {");
});

test("breakpoints have conditions, hit counts and log messages, and move to a line with code", async (t) => {
  const session = await new Session(t, { "main.lua": MAIN }).connect();
  const set = await session.breakAt(
    "main.lua",
    { line: 10, hitCondition: "3" },
    { line: 11, condition: "s.count == 5" },
    { line: 14, logMessage: "score {s.score} at {s.count}, { { 1 } }" },
    { line: 9, condition: "s.count ==" },
    { line: 9, hitCondition: "often" },
    99,
  );
  assert.deepEqual(set.map((made) => made.verified && made.line), [10, 12, 14, false, false, false]);
  await session.launch([session.pack, "--headless", "--ticks", "1010"]);
  assert.equal(await session.run("configurationDone"), "main.lua:10");
  assert.deepEqual([await session.evaluate("s.count"), session.stop.hitBreakpointIds], ["3", [set[0].id]]);
  assert.equal(await session.run("continue"), "main.lua:12");
  assert.equal(await session.evaluate("s.count"), "5");
  const [{ exitCode }] = await Promise.all([session.event("exited"), session.ask("continue")]);
  assert.deepEqual([exitCode, session.output], [0, "score 0 at 7, { 1 }\nscore 10 at 1007, { 1 }\n"]);
});

test("it stops once where an error is raised, unless a pcall catches it", async (t) => {
  const files = { "main.lua": 'pcall(error)\nprint "loading"\nrequire "part"', "part.lua": "local gate = 5\nreturn gate.x" };
  const session = await new Session(t, files).connect();
  await session.ask("setExceptionBreakpoints", { filters: ["error"] });
  await session.launch([session.pack, "--headless", "--ticks", "5"]);
  assert.equal(await session.run("configurationDone"), "part.lua:2");
  assert.deepEqual([session.stop.reason, session.frames[1].line, await session.evaluate("gate")], ["exception", 3, "5"]);
  assert.match((await session.ask("exceptionInfo")).description, /^p\/part.lua:2: attempt to index local 'gate'/);
  await assert.rejects(session.ask("stepBack"), /no tick has run/);
  const [{ exitCode }] = await Promise.all([session.event("exited"), session.ask("continue")]);
  assert.equal(exitCode, 1);
  assert.match(session.output, /^loading\np\/part.lua:2: attempt/);
});

test("it stops in an endless loop, a stack overflow and a coroutine", async (t) => {
  const main = `${ticking("local n = 0 while true do n = n + 1 end")}
local function deep(n) return 1 + deep(n + 1) end
game.on("tick", function() deep(1) end)
game.on("tick", function() coroutine.wrap(function(inner)
  print(inner)
end)(7) end)`;
  const session = await new Session(t, { "main.lua": main }).connect();
  await session.ask("setExceptionBreakpoints", { filters: ["error"] });
  await session.launch();
  assert.equal(await session.run("configurationDone"), "main.lua:3");
  assert.match(session.stop.text, /endless loop/);
  assert.equal(await session.evaluate("n > 1000"), "true");
  await session.breakAt("main.lua", 8);
  if ((await session.run("continue")) === "main.lua:5") {
    // LuaJIT does not always leave room to report an overflow.
    assert.match(session.stop.text, /stack overflow/);
    await session.run("continue");
  }
  assert.deepEqual([session.frames.map((frame) => frame.line), await session.evaluate("inner")], [[8, 9], "7"]);
});

test("the guard waits during a stop, and stops what is evaluated there", async (t) => {
  const session = await new Session(t, { "main.lua": MAIN }).start(9);
  await sleep(1.5);
  await assert.rejects(session.evaluate("while true do end"), /endless loop/);
  await assert.rejects(session.evaluate("io.open 'x'"), /open/);
  await assert.rejects(session.evaluate("require 'alula.native.tracer'"), /packs have no module/);
  assert.equal(await session.run("continue"), "main.lua:9");
  assert.deepEqual([await session.evaluate("s.count"), session.output], ["1", ""]);
});

test("it pauses, even where no script runs", async (t) => {
  for (const [main, place] of [[MAIN, "main.lua:9"], ["", "undefined:0"]]) {
    const session = await new Session(t, { "main.lua": `${main}print "up"` }).connect();
    await session.launch([session.pack, "--headless"]);
    await Promise.all([session.event("output"), session.ask("configurationDone")]);
    await assert.rejects(session.ask("stackTrace"), /the game is running/);
    assert.equal((await session.ask("evaluate", { expression: "1 + 1" })).result, "2");
    assert.deepEqual([await session.run("pause"), session.stop.reason], [place, "pause"]);
  }
});

test("breakpoints survive a reload", async (t) => {
  const session = new Session(t, { "main.lua": ticking("local word = 'old'\nword = nil") });
  await session.start({ line: 4, condition: "word" }, [session.pack, "--headless"]);
  await session.breakAt("main.lua", { line: 4, condition: "word == 'new'" });
  const moved = session.event("breakpoint");
  session.write("main.lua", ticking("local word = 'new'\n\nword = nil"));
  assert.equal(await session.run("continue"), "main.lua:5");
  assert.equal((await moved).breakpoint.line, 5);
});

test("it debugs a zip, whose files it serves", async (t) => {
  const session = new Session(t, { "main.lua": MAIN });
  const zip = path.join(session.folder, "p.zip");
  execFileSync("zip", ["-qr", zip, "."], { cwd: session.pack });
  await session.connect();
  await session.launch([zip, "--headless"], { stopOnEntry: true });
  assert.deepEqual([await session.run("configurationDone"), session.stop.reason], ["main.lua:1", "entry"]);
  const { source } = session.frames[0];
  assert.equal((await session.ask("source", { source, sourceReference: source.sourceReference })).content, MAIN);
  await session.ask("setBreakpoints", { source, breakpoints: [{ line: 14 }] });
  assert.equal(await session.run("continue"), "main.lua:14");
});

test("the game saves and ends if the editor goes away", async (t) => {
  const session = await new Session(t, { "main.lua": MAIN }).start({ line: 9, condition: "s.count == 41" });
  await session.run("stepBack");
  session.process.stdout.destroy();
  session.process.stdin.end();
  assert.deepEqual(await session.exit, [0, null]);
  assert.match(fs.readFileSync(path.join(session.userDir, "storage/p.txt"), "utf8"), /count = 42/);
});

test("wrong requests get a reason, and do no harm", async (t) => {
  const session = await new Session(t, { "main.lua": MAIN }).connect();
  await assert.rejects(session.launch(["--wrong"]), /has no option --wrong/);
  await assert.rejects(session.launch(["/no/such/pack"]), /no such file or folder/);
  await assert.rejects(session.ask("launch", { args: "pack" }), /must be a list/);
  await assert.rejects(session.ask("goto"), /no request 'goto'/);
  await assert.rejects(session.ask("setBreakpoints", { breakpoints: [{}] }), /not as the protocol says/);
  session.process.stdin.write("Content-Length: 3\r\n\r\n{]}");
  await session.launch(undefined, { stopOnEntry: true });
  await session.run("configurationDone");
  await assert.rejects(session.ask("variables", { variablesReference: 999 }), /earlier stop/);
  await Promise.all([session.event("terminated"), session.ask("disconnect")]);
  assert.deepEqual(await session.exit, [0, null]);
});

test("what alula new writes makes an editor start the debugger", async (t) => {
  const session = new Session(t, {});
  session.pack = path.join(session.folder, "mine");
  execFileSync(ALULA, ["new", session.pack]);
  const [configuration] = require(path.join(session.pack, ".vscode/launch.json")).configurations;
  const extension = path.join(session.pack, ".vscode/extensions/alula");
  assert.equal(require(path.join(extension, "package.json")).contributes.debuggers[0].type, configuration.type);

  let factory;
  const vscode = {
    DebugAdapterExecutable: function (...parts) {
      return parts;
    },
    debug: { registerDebugAdapterDescriptorFactory: (_, given) => (factory = given) },
  };
  const exported = {};
  new Function("require", "exports", fs.readFileSync(path.join(extension, "extension.js"), "utf8"))(() => vscode, exported);
  exported.activate({ subscriptions: [] });
  const [program, words] = factory.createDebugAdapterDescriptor({ configuration });
  assert.deepEqual(words, ["debug"]);
  assert.ok(fs.existsSync(program.replace(/^Z:/, "")));

  await session.connect();
  const [{ line }] = await session.breakAt("main.lua", 1);
  await session.launch([...configuration.args.map((word) => word.replace("${workspaceFolder}", session.pack)), "--headless"]);
  assert.equal(await session.run("configurationDone"), `main.lua:${line}`);
});

// A debugging session, driven by Microsoft's client for testing debug adapters.
const assert = require("node:assert");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { once } = require("node:events");
const { DebugClient } = require("@vscode/debugadapter-testsupport");

const ALULA = path.resolve(process.env.ALULA || "build/alula");
const PATIENCE = 120000;

class Session {
  // Writes a pack "p" with these files. It is removed, and the game ended, when the test is over.
  constructor(test, files, manifest = "game = true") {
    this.folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "alula-")));
    this.pack = path.join(this.folder, "Zoë 日本");
    this.userDir = path.join(this.folder, "user");
    this.write("pack.lua", `return { id = "p", version = "1.0.0", ${manifest} }`);
    for (const [name, text] of Object.entries(files)) this.write(name, text);
    this.output = "";
    test.after(async () => {
      this.process?.stdin.end();
      await this.exit;
      fs.rmSync(this.folder, { recursive: true });
    });
  }

  write(name, text) {
    fs.mkdirSync(path.dirname(path.join(this.pack, name)), { recursive: true });
    fs.writeFileSync(path.join(this.pack, name), text);
  }

  async connect() {
    this.client = new DebugClient(ALULA, "debug", "alula", {}, true);
    this.client.defaultTimeout = PATIENCE;
    this.client.on("output", (event) => (this.output += event.body.output));
    await this.client.start();
    this.process = this.client._adapterProcess;
    this.exit = once(this.process, "exit");
    const initialized = this.event("initialized");
    this.capabilities = (await this.client.initializeRequest()).body;
    await initialized;
    return this;
  }

  async event(name) {
    const ended = this.exit.then(() => Promise.reject(new Error(`no ${name} event in:\n${this.output}`)));
    const signal = AbortSignal.timeout(PATIENCE);
    return (await Promise.race([once(this.client, name, { signal }), ended]))[0].body;
  }

  async ask(command, args = {}) {
    return (await this.client.send(command, { threadId: 1, ...args })).body;
  }

  // Each breakpoint is a line, or the protocol's object.
  async breakAt(name, ...list) {
    const breakpoints = list.map((item) => (typeof item === "number" ? { line: item } : item));
    const source = { path: path.join(this.pack, name) };
    return (await this.ask("setBreakpoints", { source, breakpoints })).breakpoints;
  }

  // The game starts at the request configurationDone.
  launch(args = [this.pack, "--headless", "--ticks", "1000000"], more = {}) {
    return this.ask("launch", { args: [...args, "--user-dir", this.userDir], ...more });
  }

  // Sends a request that runs the game, and gives the place where it stops.
  async run(command) {
    const stopped = this.event("stopped");
    await this.ask(command);
    this.stop = await stopped;
    this.frames = (await this.ask("stackTrace")).stackFrames;
    return `${this.frames[0].source?.name}:${this.frames[0].line}`;
  }

  // Starts the game, and runs it to this breakpoint of main.lua.
  async start(breakpoint, args) {
    await this.connect();
    await this.breakAt("main.lua", breakpoint);
    await this.launch(args);
    assert.equal(await this.run("configurationDone"), `main.lua:${breakpoint.line ?? breakpoint}`);
    return this;
  }

  async evaluate(expression, frame = 0) {
    return (await this.ask("evaluate", { expression, frameId: this.frames[frame].id, context: "watch" })).result;
  }

  // Follows names from a scope, and gives the reference of the last.
  async open(scope, ...names) {
    const { scopes } = await this.ask("scopes", { frameId: this.frames[0].id });
    let reference = scopes.find((found) => found.name === scope).variablesReference;
    for (const name of names) {
      const { variables } = await this.ask("variables", { variablesReference: reference });
      reference = variables.find((found) => found.name === name).variablesReference;
    }
    return reference;
  }

  async values(...names) {
    const { variables } = await this.ask("variables", { variablesReference: await this.open(...names) });
    return Object.fromEntries(variables.map((found) => [found.name, found.value]));
  }

  async watch(...names) {
    const name = names.pop();
    const { dataId } = await this.ask("dataBreakpointInfo", { variablesReference: await this.open(...names), name });
    const { breakpoints } = await this.ask("setDataBreakpoints", { breakpoints: [{ dataId }] });
    assert.ok(breakpoints[0].verified);
  }
}

const MAIN = `local game, flight = require "alula.game", require "alula.flight"
local s = game.state("s", { count = 0, score = 0, bird = flight.body { position = { 1, 2, 3 } } })
local step = 1
local function doubled(n)
  local twice = n * 2
  return twice
end
game.on("tick", function(dt)
  s.count = s.count + step
  local both = doubled(s.count) + doubled(1)

  s.luck = math.random()
  if s.count % 1000 == 7 then
    s.score = s.score + 10
  end
  game.storage.count = s.count
end)
`;

module.exports = { ALULA, MAIN, Session };

// Damaged requests must each be answered, and leave the debugger working. ALULA_FUZZ multiplies the rounds.
const assert = require("node:assert");
const path = require("node:path");
const { test } = require("node:test");
const { MAIN, Session } = require("./session");

const ROUNDS = 600 * (Number(process.env.ALULA_FUZZ) || 1);
const VALUES = [null, true, 0, -1, 0.5, 1e300, 2 ** 31, "", "a", "%", "\0", "../x", "(", [], [[]], [null], {}, [{}]];

let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;

// Replaces one value, at any depth.
function damaged(value) {
  const keys = typeof value === "object" ? Object.keys(value) : [];
  if (keys.length === 0 || below(8) === 0) return VALUES[below(VALUES.length)];
  const key = keys[below(keys.length)];
  return Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: damaged(value[key]) });
}

test("damaged requests are answered, and the game can go on", async (t) => {
  const session = await new Session(t, { "main.lua": MAIN }).start(9);
  const frameId = session.frames[0].id;
  const variablesReference = await session.open("Locals");
  const source = { path: path.join(session.pack, "main.lua") };
  const samples = Object.entries({
    setBreakpoints: { source, breakpoints: [{ line: 9, condition: "dt > 0", hitCondition: "2", logMessage: "{dt}" }] },
    setExceptionBreakpoints: { filters: ["error"] },
    dataBreakpointInfo: { variablesReference, name: "dt" },
    setDataBreakpoints: { breakpoints: [{ dataId: "a", condition: "true" }] },
    stackTrace: { startFrame: 0, levels: 5 },
    source: { source, sourceReference: 1 },
    scopes: { frameId },
    variables: { variablesReference, start: 0, count: 5, filter: "named" },
    setVariable: { variablesReference, name: "dt", value: "0.5" },
    evaluate: { expression: "s.count", frameId, context: "watch" },
  });
  let refused = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const [command, sample] = samples[round % samples.length];
    const args = damaged(sample);
    if (round % 7 === 0) {
      const cut = JSON.stringify({ type: "request", command, arguments: args }).slice(0, below(90));
      session.process.stdin.write(`Content-Length: ${Buffer.byteLength(cut)}\r\n\r\n${cut}`);
    }
    const answer = session.client.send(command, args).catch(() => refused++);
    await Promise.race([answer, session.exit.then(() => assert.fail(`${command} ${JSON.stringify(args)}`))]);
  }
  assert.ok(refused > 0 && refused < ROUNDS);
  await session.ask("setDataBreakpoints", { breakpoints: [] });
  await session.breakAt("main.lua", 12);
  assert.equal(await session.run("continue"), "main.lua:12");
});

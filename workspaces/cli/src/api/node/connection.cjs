// Calls host.ts. It sets no timer, since tests fake them.
const { spawn, spawnSync } = require("node:child_process");
const { onOwnBun, whyNotStarted } = require("../../../bin/own-bun.cjs");

const HOST = "api/node/host.ts";
const stdio = ["pipe", "pipe", "inherit"];

let lastId = 0;
let history;
/** It lives only while a call is under way or a model is open: jest loads this file anew for each test file. */
let host;

function lineOf(call) {
  return `${JSON.stringify({ ...call, cwd: process.cwd(), env: process.env })}\n`;
}

function outcomeOf({ value, error }) {
  if (!error) return value;
  const { name, message, stack, ...fields } = error;
  const Kind = { TypeError, RangeError, SyntaxError }[name] ?? Error;
  const hidden = (text) => ({ value: text, writable: true, configurable: true });
  throw Object.defineProperties(Object.assign(new Kind(message), fields), { name: hidden(name), stack: hidden(stack) });
}

function whyEnded(code, signal) {
  return `Standin's own Bun process ended early (${signal ?? `exit code ${code}`})`;
}

function callSync(name, given) {
  const { program, args, env } = onOwnBun(HOST);
  const options = { input: lineOf({ name, given }), env, stdio, encoding: "utf8", maxBuffer: Infinity };
  const { pid, error, status, signal, stdout } = spawnSync(program, args, options);
  if (error && !pid) throw new Error(whyNotStarted(error));
  if (status !== 0 || !stdout) throw new Error(whyEnded(status, signal));
  return outcomeOf(JSON.parse(stdout));
}

function onLines(stream, take) {
  let rest = "";
  stream.setEncoding("utf8").on("data", (text) => {
    const lines = text.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop();
    for (const line of lines) take(line);
  });
}

function startHost() {
  const { program, args, env } = onOwnBun(HOST);
  const child = spawn(program, args, { env, stdio });
  const own = { child, calls: new Map(), listeners: new Map() };
  own.ended = new Promise((resolve) => {
    child.on("error", (error) => resolve(whyNotStarted(error)));
    child.on("close", (code, signal) => resolve(whyEnded(code, signal)));
  }).then((problem) => {
    if (host === own) host = undefined;
    for (const settle of own.calls.values()) settle({ error: new Error(problem) });
    for (const listen of own.listeners.values()) listen({ problem });
    own.listeners.clear();
  });
  // A host that has gone is reported above.
  child.stdin.on("error", () => {});
  onLines(child.stdout, (line) => {
    const message = JSON.parse(line);
    history = message.history ?? history;
    if (!message.news) return own.calls.get(message.id)(message);
    own.listeners.get(message.id)?.(message.news);
    child.stdin.write('"heard"\n');
  });
  return own;
}

/** Only a call keeps Node running. A model that a failed test never closed does not. */
function keepAlive({ child }, wanted) {
  for (const handle of [child, child.stdin, child.stdout]) handle[wanted ? "ref" : "unref"]();
}

async function release(own) {
  if (own.calls.size > 0) return;
  if (own.listeners.size > 0) return keepAlive(own, false);
  if (host === own) host = undefined;
  own.child.stdin.end();
  await own.ended;
}

/** `settled` may change the host's listeners, before it is decided whether the host is still needed. */
async function call(name, given, settled) {
  const id = ++lastId;
  const line = lineOf({ id, name, given, history });
  host ??= startHost();
  const own = host;
  keepAlive(own, true);
  const reply = await new Promise((resolve) => {
    own.calls.set(id, resolve);
    own.child.stdin.write(line);
  });
  own.calls.delete(id);
  if (!reply.error) settled?.(own.listeners, id);
  await release(own);
  return outcomeOf(reply);
}

/** `listen` hears each request and problem before the model replies to it. */
async function openModel(options, listen) {
  const { id, url } = await call("startModel", options, (listeners, own) => listeners.set(own, listen));
  let closed;
  const close = async () => {
    if (host?.listeners.has(id)) closed ??= call("closeModel", id, (listeners) => listeners.delete(id));
    await closed;
  };
  return { url, close };
}

module.exports = { call, callSync, openModel };

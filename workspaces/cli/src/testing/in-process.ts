import { EventEmitter } from "node:events";
import { HELP_OUTPUT } from "../flags/help-output.ts";

let calls = 0;
let previous = Promise.resolve();

/** Whatever listens to these events from now on is removed again. */
function keepingListeners(emitter, events) {
  const before = events.flatMap((event) => emitter.listeners(event));
  return () => {
    for (const event of events)
      for (const listener of emitter.listeners(event)) if (!before.includes(listener)) emitter.off(event, listener);
  };
}

function replacing(object, key, value) {
  const before = Object.getOwnPropertyDescriptor(object, key);
  Object.defineProperty(object, key, { value, configurable: true, writable: true });
  return () => (before ? Object.defineProperty(object, key, before) : delete object[key]);
}

function setEnvironment(variables) {
  for (const name of Object.keys(process.env)) if (variables[name] === undefined) delete process.env[name];
  for (const [name, value] of Object.entries(variables)) if (value !== undefined) process.env[name] = value;
}

async function alone(cwd, args, env) {
  const printed = { stdout: "", stderr: "" };
  using undo = new DisposableStack();
  undo.adopt(process.cwd(), process.chdir);
  undo.adopt({ ...process.env }, setEnvironment);
  undo.defer(replacing(process, "argv", [process.execPath, "standin", ...args]));
  undo.defer(keepingListeners(process, ["exit", "SIGINT", "SIGTERM", "SIGHUP"]));
  for (const [name, helpWriter] of Object.entries({ stdout: "writeOut", stderr: "writeErr" })) {
    const write = (text) => {
      printed[name] += text;
    };
    undo.defer(replacing(process, name, Object.assign(new EventEmitter(), { write })));
    undo.defer(replacing(HELP_OUTPUT, helpWriter, write));
  }
  undo.defer(() => {
    process.exitCode = 0;
  });
  process.chdir(cwd);
  setEnvironment(env);
  // Each query makes it a new module, which runs again. What it imports is loaded once.
  await import(`../main.ts?${++calls}`);
  return { code: process.exitCode ?? 0, ...printed };
}

/**
 * Runs the command line in this process, which saves loading it again. The folder, the variables and the streams
 * belong to the whole process, so calls take turns.
 */
export function inProcess(cwd, args, env) {
  const ended = previous.then(() => alone(cwd, args, env));
  previous = ended.catch(() => {});
  return ended;
}

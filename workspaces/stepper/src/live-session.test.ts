import { afterAll, expect, test } from "bun:test";
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCases } from "standin/case";
import { judge } from "standin/judge";
import { readTrace } from "standin/trace";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { attemptCase } from "../../engine/src/attempt/attempt.ts";
import { findAdapter } from "../../engine/src/station/shipped.ts";
import { openStation } from "../../engine/src/station/station.ts";
import { startLive } from "./live-session.ts";

const folder = scratchFolders()();
const station = await openStation({ selector: [], adapter: findAdapter("reference") }, { sandbox: "auto" });
afterAll(() => station.close());

const LOG = `prompt: Log.
turns:
  - shell: echo ran >> log.txt
  - say: Done.
expect: { exit: 0, requests: { count: 2 }, files: { log.txt: "ran\\n" } }
`;
let cases = 0;

function live(yaml, on = station) {
  const file = join(folder, `case-${++cases}.yaml`);
  writeFileSync(file, `title: A case\n${yaml}`);
  let wake = () => {};
  const traceFile = `${file}.jsonl`;
  const session = startLive(loadCases([file])[0], on, { pace: "paused", traceFile, onChange: () => wake() });
  const held = async (request) => {
    while (session.status().held?.request !== request) await new Promise((resolve) => (wake = resolve));
    return session.status();
  };
  const finish = async () => {
    session.setPace("playing");
    return judge(await session.done);
  };
  return { ...session, held, finish, traceFile };
}

const outcome = ({ verdict, failures }) => [verdict, ...failures.map(({ message }) => message)];

test.each([
  ["a fault", { type: "fault", fault: { kind: "close", at: "mid-call" } }, "pass"],
  ["a passing error", { type: "error", kind: "overloaded" }, "pass"],
  ["a fatal error", { type: "error", kind: "auth" }, "fail"],
  ["a signal that kills", { type: "signal", signal: "SIGKILL" }, "fail"],
  ["a signal that is handled", { type: "signal", signal: "SIGINT" }, "fail"],
  ["an edit", { type: "edit", yaml: "shell: echo other > {{workspace}}/log.txt" }, "fail"],
])("with %s, the session, its trace and three runs of its saved case agree", async (_, intervention, verdict) => {
  const session = live(LOG);
  await session.held(1);
  await session.release(intervention);
  const seen = outcome(await session.finish());
  expect(seen[0]).toBe(verdict);
  const [saved] = loadCases([session.save(session.status().unsaved.name).file]);
  expect(session.status().unsaved).toBeUndefined();
  expect(outcome(judge(readTrace(session.traceFile)))).toEqual(seen);
  for (let run = 0; run < 3; run++) expect(outcome(judge(await attemptCase(saved, station)))).toEqual(seen);
});

test("time at a pause does not count against the case", async () => {
  const session = live(`timeout: 3s\n${LOG}`);
  await session.held(1);
  await Bun.sleep(3500);
  expect((await session.finish()).verdict).toBe("pass");
});

test("a pause is recorded even if the signal that ends it kills the harness", async () => {
  const session = live(LOG);
  await session.held(1);
  await session.release({ type: "signal", signal: "SIGKILL" });
  const types = (await session.done).events.map(({ type }) => type);
  expect(types.filter((type) => ["pause", "signal", "exit"].includes(type))).toEqual(["pause", "signal", "exit"]);
});

test("a harness that gives up on a held request is not blamed for asking again", async () => {
  const session = live(`settings: { idleTimeout: 1s }\n${LOG}`);
  expect((await session.held(2)).gaveUp.request).toBe(1);
  expect(outcome(await session.finish())).toEqual(["pass"]);
  expect(session.trace().sessions[0].spec.turns[0]).toEqual({ fault: { kind: "stall", at: "start" } });
});

test("what fails after the harness gave up on a held request is not held against it", async () => {
  const session = live(`settings: { idleTimeout: 1s, retries: 0 }\n${LOG}`);
  const seen = outcome(judge(await session.done));
  expect(seen).toEqual(["error", expect.stringContaining("gave up on request 1 while it was held")]);
  expect(outcome(judge(readTrace(session.traceFile)))).toEqual(seen);
});

test("what failed before the harness gave up still counts", async () => {
  const session = live(
    "settings: { idleTimeout: 2s, retries: 0 }\nprompt: Go.\nturns: [{ shell: echo a, result: { contains: zebra } }, { say: Done. }]",
  );
  await session.held(1);
  await session.release();
  expect(judge(await session.done).verdict).toBe("fail");
  expect(session.status().gaveUp.request).toBe(2);
});

test("a request that the case's terminal awaits is not held, as the next keys would overtake its reply", async () => {
  const session = live(`terminal:
  - await: "> "
  - type: "Hi.\\n"
  - await: { request: 2 }
  - press: ctrl-c
  - await: Interrupted
  - await: "> "
  - type: "/exit\\n"
turns: [{ shell: "true" }, { say: Hi., fault: { kind: stall, at: start } }]`);
  await session.held(1);
  await session.release();
  expect(outcome(judge(await session.done))).toEqual(["pass"]);
  expect(session.status()).toMatchObject({ gaveUp: undefined, unsaved: undefined });
});

test("saving again replaces its own file, but not one that was edited since, nor what a link leads to", async () => {
  const session = live(LOG);
  const inject = (request) => session.held(request).then(() => session.release({ type: "error", kind: "server" }));
  await inject(1);
  const { file } = session.save("again");
  await inject(2);
  session.save("again");
  expect(loadCases([file])[0].sessions[0].spec.turns).toHaveLength(4);
  writeFileSync(file, "mine");
  expect(() => session.save("again")).toThrow("exists already");
  symlinkSync("nowhere", join(folder, "link.yaml"));
  expect(() => session.save("link")).toThrow("exists already");
  session.stop();
  await session.done;
  expect([readFileSync(file, "utf8"), existsSync(join(folder, "nowhere"))]).toEqual(["mine", false]);
});

test("a control cannot be changed, and if the harness gives up there, there is no verdict", async () => {
  const session = live("prompt: Hi.\nturns: [{ say: Hi. }]\ncontrol: { settings: { idleTimeout: 1s } }");
  await session.held(1);
  await session.release();
  await session.held(1);
  await expect(session.release({ type: "error", kind: "server" })).rejects.toThrow(
    "a control is played as it is written",
  );
  expect(outcome(judge(await session.done))).toEqual(["error", "the harness gave up on request 1 while it was held"]);
});

test("it runs to the next failure, and holds the request that shows it", async () => {
  const session = live(
    "prompt: Go.\nturns: [{ shell: echo a }, { shell: echo b, result: { contains: zebra } }, { say: Done. }]",
  );
  await session.held(1);
  session.setPace("to-failure");
  expect((await session.held(3)).pace).toBe("paused");
  expect((await session.finish()).verdict).toBe("fail");
});

test("a refused edit leaves the request held, and nothing overwrites another file", async () => {
  const session = live(LOG);
  await session.held(1);
  await expect(session.release({ type: "edit", yaml: "shel: ls" })).rejects.toThrow(/shel/);
  expect(session.status()).toMatchObject({ held: { request: 1 }, unsaved: undefined });
  await session.release({ type: "error", kind: "server" });
  expect(() => session.save(`case-${cases}`)).toThrow("exists already");
  session.stop();
  expect(outcome(judge(await session.done))).toEqual(["error", "the run was interrupted"]);
});

test("a case inside the harness's own folder is saved only at the end, so the harness stays frozen", async () => {
  const adapter = findAdapter("reference");
  cpSync(adapter.root, folder, { recursive: true });
  const inside = await openStation(
    { selector: [], adapter: { ...adapter, root: folder } },
    {
      sandbox: "auto",
      outputs: [join(folder, `case-${cases + 1}.yaml`), join(folder, `case-${cases + 1}.yaml.jsonl`)],
    },
  );
  const session = live(LOG, inside);
  await session.held(1);
  await session.release({ type: "error", kind: "server" });
  const { file, written } = session.save("inside");
  expect([written, existsSync(file)]).toEqual([false, false]);
  expect(outcome(await session.finish().finally(inside.close))).toEqual(["pass"]);
  expect(loadCases([file])[0].sessions[0].spec.turns[0]).toEqual({ error: "server" });
});

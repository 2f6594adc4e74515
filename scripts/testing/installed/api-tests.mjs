// The API's promises. A project that has installed the package runs this file under `node --test` and `bun test`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname } from "node:path";
import { test } from "node:test";
import { loadCases, readTrace, runCase, startModel } from "standin";

const reference = { harness: "reference" };
const FAILING = "title: T\nprompt: Go.\nturns: [{ say: Done. }]\nexpect: { exit: 9 }";

function caseOf(name, text) {
  mkdirSync("own", { recursive: true });
  writeFileSync(`own/${name}.yaml`, text);
  const [one] = loadCases(`own/${name}.yaml`);
  rmSync(`own/${name}.yaml`);
  return one;
}

function living() {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      const [, state, parent] = /.*\) (\S) (\d+)/s.exec(readFileSync(`/proc/${pid}/stat`, "utf8"));
      return state !== "Z" && Number(parent) === process.pid ? Number(pid) : [];
    } catch {
      return [];
    }
  });
}

function ask({ url }, content = "Hi.") {
  const body = JSON.stringify({ model: "any", messages: [{ role: "user", content }] });
  return fetch(`${url}/v1/chat/completions`, { method: "POST", body });
}

test("require gives the same functions as import", () => {
  assert.deepEqual({ ...createRequire(import.meta.url)("standin") }, { loadCases, readTrace, runCase, startModel });
});

test("a case runs as it was loaded, and leaves a trace and no process", async () => {
  const say = "é".repeat(200_000);
  const one = caseOf(
    "a",
    `title: T\nprompt: Go.\nturns: [{ shell: touch made }, { say: ${say} }]\nexpect: { exit: 0 }`,
  );
  assert.deepEqual(Object.keys(one), ["id", "title", "category", "level", "tags", "file"]);
  const { verdict, text, trace } = await runCase(one, reference);
  assert.deepEqual([verdict, text, living()], ["pass", "", []]);
  const [{ changedFiles, exit, stdout, requests }] = readTrace(trace).runs;
  assert.deepEqual([changedFiles, exit, stdout === `${say}\n`, requests.length], [["made"], 0, true, 2]);
});

test("a failure is thrown as its text or returned, and all calls are one run that writes over no trace", async () => {
  const one = caseOf("b", FAILING);
  const error = await runCase(one, reference).catch((thrown) => thrown);
  assert.ok(error instanceof Error);
  assert.match(error.message, /^FAIL b .*exit: 9.*standin replay/s);
  assert.equal(error.stack, error.message);
  const again = await Promise.all([1, 2].map(() => runCase(one, { ...reference, throws: false })));
  const places = again.map(({ verdict, trace }) => `${verdict} ${basename(dirname(trace))}`);
  assert.deepEqual(places.sort(), ["fail again-2", "fail again-3"]);
  const { results } = JSON.parse(readFileSync(".standin/last/results.json", "utf8"));
  assert.deepEqual(
    results.map((result) => result.case),
    ["a", "b"],
  );
});

test("misuse is named, at once where the function is synchronous", async () => {
  assert.throws(() => caseOf("c", "titel: T"), { name: "InvalidInput", message: /c\.yaml:1:1/ });
  assert.throws(() => loadCases(new URL("file:///cases")), /takes paths as text/);
  assert.throws(() => readTrace("gone.jsonl"), /gone\.jsonl/);
  const one = caseOf("c", FAILING);
  await assert.rejects(runCase(one), /needs a harness/);
  await assert.rejects(runCase({ ...one }, reference), /that loadCases gave/);
  await assert.rejects(startModel({ turns: [{ sya: "Hi." }] }), /sya.*say/);
  assert.deepEqual(living(), []);
});

test("each model's lists are complete when a reply arrives, and closing it leaves nothing", async () => {
  const scripts = [[{ error: "overloaded" }, { say: "Hello." }], [{ say: "Other." }]];
  const [model, other] = await Promise.all(scripts.map((turns) => startModel({ turns })));
  const { requests, problems } = model;
  assert.deepEqual([(await ask(model, "x".repeat(1_000_000))).status, requests.length], [503, 1]);
  assert.match(await (await ask(model)).text(), /Hello\./);
  assert.deepEqual([(await ask(model)).status, problems], [400, ["the script has no turn left for request 3"]]);
  assert.deepEqual(requests[1].conversation.messages[0].parts, [{ type: "text", text: "Hi." }]);
  await Promise.all([model.close(), model.close()]);
  await assert.rejects(ask(model));
  assert.match(await (await ask(other)).text(), /Other\./);
  await other[Symbol.asyncDispose]();
  assert.deepEqual([requests.length, other.requests.length, living()], [3, 1, []]);
});

if (!process.versions.bun) {
  test("a model that is never closed lets Node exit, and ends with it", async () => {
    const script = 'require("standin").startModel({ turns: [] }).then(({ url }) => console.log(url))';
    const child = spawn(process.execPath, ["-e", script]);
    // The host shares the child's stderr, which closes only when both have ended.
    const [[url], [code]] = await Promise.all([once(child.stdout, "data"), once(child, "close")]);
    assert.equal(code, 0);
    await assert.rejects(ask({ url: `${url}`.trim() }), (error) => error.cause.code === "ECONNREFUSED");
  });

  test("if Standin's own process dies, its call and its model say so, and the next call works", async () => {
    const [model, one] = [await startModel({ turns: [] }), caseOf("d", FAILING)];
    const running = runCase(one, reference);
    process.kill(living()[0], "SIGKILL");
    await assert.rejects(running, /own Bun process ended early \(SIGKILL\)/);
    assert.match(model.problems.join(), /ended early/);
    await model.close();
    await assert.rejects(runCase(one, reference), /FAIL d/);
  });
}

import { expect, test } from "bun:test";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadMutants } from "standin/authoring";
import { freezeReference } from "standin/benchmark";
import { startModel } from "standin/gateway";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { CHECK, DONE, FIX, MISFIX, TINY } from "../../../../tasks/src/testing/tiny.ts";
import { filesOf, PASSING, standin, start } from "../../testing/cli.ts";

const folderOf = scratchFolders();
const sandboxed = requires("bwrap", "git");
const executors = (...names) => names.flatMap((name) => ["--executor", name]);
const reporters = ["json=swap.json", "html=swap.html", "markdown=swap.md"].flatMap((it) => ["--reporter", it]);
const read = (cwd, file) => readFileSync(join(cwd, file), "utf8");

sandboxed("the swap exposes a limit of 120 steps that the plain executor never meets", async () => {
  const cwd = folderOf({});
  const [mutant] = loadMutants(join(import.meta.dir, "../../../../reference/mutants/swap"));
  const { folder } = await freezeReference(join(cwd, "frozen"), mutant);
  const harnesses = ["--harness", "reference", "--harness", folder];
  const ran = await standin(cwd, [
    "swap",
    ...filesOf([mutant.fails]),
    ...harnesses,
    ...executors("long"),
    ...reporters,
  ]);
  const { standings, flips } = JSON.parse(read(cwd, "swap.json"));
  expect(standings.map(({ harness, executor, score, rank }) => [harness, executor, score, rank])).toEqual([
    ["reference", "plain", 100, 1],
    ["reference", "long", 100, 1],
    ["step-limit", "plain", 100, 1],
    ["step-limit", "long", 0, 2],
  ]);
  expect(flips).toMatchObject([{ id: mutant.fails, direction: "lost", after: { calls: 120 } }]);
  expect(readFileSync(flips[0].after.trace, "utf8")).toContain("reached the turn limit of 120");
  expect([ran.code, ran.stdout]).toEqual([1, expect.stringMatching(/step-limit +long +0\.00 +-100\.00 +#2 +down 1/)]);
  const replay = `replay .standin/swap/traces/long/${mutant.fails}.step-limit.jsonl`;
  for (const text of [ran.stdout, read(cwd, "swap.md"), read(cwd, "swap.html")]) expect(text).toContain(replay);
});

sandboxed("a failure under a user's profile points at its line, and only a changed profile runs again", async () => {
  const source = `title: Reads two files
files: { a: alpha, b: beta }
prompt: Go.
turns:
  - read: a
  - read: b
    result: { contains: gamma }
  - say: Done.
`;
  const cwd = folderOf({ "cases/a.yaml": source, "cases/b.yaml": PASSING, "mine.yaml": "habits: { calls: parallel }" });
  const swap = () => standin(cwd, ["swap", ...executors("mine.yaml"), "--reporter", "json"]);
  const first = await swap();
  const { trials, habits } = JSON.parse(first.stdout);
  expect(trials[2].outcome.failure).toMatchObject({ line: 7, message: expect.stringContaining("call 2 of turn 1") });
  expect(habits).toMatchObject([{ applied: ["a"], leftOut: { "has no turn for it": ["b"] } }]);
  expect([first.code, first.stderr]).toEqual([0, expect.stringContaining("0 done, 3 to run")]);
  writeFileSync(join(cwd, "mine.yaml"), "habits: { text: true }");
  expect((await swap()).stderr).toContain("2 done, 1 to run");
});

test("a flip by chance is found to be flakiness, and a report says that it ran unconfined", async () => {
  const runs = join(folderOf({ runs: "" }), "runs");
  // Only the second and the third run fail: the first under the profile, and the next under plain.
  const setup = `echo >>${runs}; case $(wc -l <${runs}) in 2 | 3) ;; *) touch lucky ;; esac`;
  const source = {
    title: "Lucky",
    prompt: "Go.",
    setup,
    turns: [{ say: "Done." }],
    expect: { verify: "test -e lucky" },
  };
  const cwd = folderOf({ "cases/a.yaml": JSON.stringify(source) });
  const ran = await standin(cwd, ["swap", ...executors("reasoning"), "--sandbox", "none", "-j", "1", ...reporters]);
  const { trials, flips, unconfined } = JSON.parse(read(cwd, "swap.json"));
  expect([ran.code, flips, trials.map(({ outcome }) => outcome.verdict)]).toEqual([0, [], ["flaky", "flaky"]]);
  expect(unconfined).toEqual(["reference"]);
  for (const text of [ran.stdout, read(cwd, "swap.md"), read(cwd, "swap.html")]) expect(text).toContain("Unconfined: ");
});

sandboxed("a killed swap goes on from its last verdict", async () => {
  const cwd = folderOf(Object.fromEntries(["a", "b", "c"].map((id) => [`cases/${id}.yaml`, PASSING])));
  const args = ["swap", ...executors("reasoning"), "-j", "1"];
  const { child, ended, says } = start(cwd, args);
  const journal = join(cwd, ".standin/swap/verdicts.jsonl");
  const verdicts = () => readFileSync(journal, "utf8").split("\n").length - 1;
  await says("[1/6]");
  child.kill("SIGKILL");
  await ended;
  const kept = verdicts();
  const again = await standin(cwd, args);
  expect([again.code, verdicts()]).toEqual([0, 6]);
  expect(again.stderr).toContain(`${kept} done, ${6 - kept} to run`);
});

sandboxed("models are compared on tasks, and finished episodes are kept", async () => {
  await using careful = await startModel({ turns: [FIX, CHECK, DONE], key: "a-dummy-key" });
  const look = { shell: "cat notes.txt" };
  const cwd = folderOf({
    "tasks/tiny.yaml": TINY,
    "careful.yaml": JSON.stringify({ url: careful.url, model: "any", keyVariable: "KEY" }),
    "hasty.yaml": "script: turns.yaml",
    "turns.yaml": JSON.stringify({ turns: [look, look, look, MISFIX, DONE] }),
  });
  const swap = () =>
    standin(cwd, ["swap", ...executors("careful.yaml", "hasty.yaml"), ...reporters], { env: { KEY: "a-dummy-key" } });
  expect((await swap()).code).toBe(1);
  const { standings, flips } = JSON.parse(read(cwd, "swap.json"));
  expect(standings[1]).toMatchObject({ executor: "hasty", change: { score: -100, duplicateRate: 50 } });
  expect(standings[1].change.tokens).toBeGreaterThan(0);
  expect(flips).toMatchObject([
    { id: "tiny#H0", before: { verdict: "autonomous_verified_success" }, after: { verdict: "failed" } },
  ]);
  expect((await swap()).stderr.match(/\(kept\)/g)).toHaveLength(2);
});

test.each([
  ["a missing key", { model: "m", keyVariable: "KEY" }, "executor second: there is no key"],
  ["an endpoint that is down", { model: "m" }, /executor second: .*127\.0\.0\.1/],
  ["a profile beside a model", { habits: {} }, "one swap cannot hold both"],
  ["a misspelt habit", { habits: { step: 9 } }, /unknown key "step".*steps/],
])("%s is refused before any work", async (_, second, message) => {
  const stopped = await startModel({ turns: [] });
  await stopped.close();
  const cwd = folderOf({
    "first.yaml": "script: turns.yaml",
    "turns.yaml": JSON.stringify({ turns: [DONE] }),
    "second.yaml": JSON.stringify(second.model ? { ...second, url: stopped.url } : second),
  });
  const { code, stderr } = await standin(cwd, ["swap", ...executors("first.yaml", "second.yaml")]);
  expect(stderr).toMatch(message);
  expect([code, existsSync(join(cwd, ".standin"))]).toEqual([2, false]);
});

import { expect, test } from "bun:test";
import { appendFileSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { BRITTLE_BUILDER, BUILDER_BREAKER } from "../../../../benchmark/src/candidate/build/testing/builders.ts";
import { TINY } from "../../../../tasks/src/testing/tiny.ts";
import { filesOf, PASSING, standin, start } from "../../testing/cli.ts";
import { linesOf } from "../testing/studies.ts";

const folderOf = scratchFolders();
const withSandbox = requires("bwrap");
const FOLDER = ".standin/evolutions/e";
const SECRET = "walnut-7431";
const DOWN = { url: "http://127.0.0.1:1/v1", model: "x" };

async function evolved(cwd, args = ["evolve", "e.yaml"]) {
  const ended = await standin(cwd, [...args, "--reporter", "json"]);
  return { ...ended, report: ended.stdout ? JSON.parse(ended.stdout) : undefined };
}

const inRound = (number, shell) => ({ when: { user: { contains: `Round ${number}.` } }, times: 1, shell });
const textOf = (...path) => readFileSync(join(...path), "utf8");

/** The builder's own folder, which it sees, is the one that holds the sets. */
function evolutionWith(turns, changes = {}, files = {}) {
  const feedback = { a: { cases: "a" }, b: { cases: "b" } };
  const usual = { start: "seed", model: { script: "model.yaml" }, builder: "builder.yaml", repeats: 2, feedback };
  return folderOf({
    ...BRITTLE_BUILDER,
    "model.yaml": JSON.stringify({ turns: [...turns, { say: "Done.", times: "forever" }] }),
    "a/one.yaml": PASSING,
    "b/one.yaml": PASSING.replace("exit: 0", "exit: 9"),
    [`held/${SECRET}.yaml`]: PASSING.replace("Hi.", SECRET),
    "e.yaml": JSON.stringify({ ...usual, heldOut: { cases: "held" }, ...changes }),
    ...files,
  });
}

withSandbox("a real gain and a change that only fits the feedback are told apart, across a kill", async () => {
  const cwd = folderOf();
  const folder = join(cwd, ".standin/evolutions/demo");
  const { child, ended, says } = start(cwd, ["evolve", "--demo"], { env: { TMPDIR: folderOf() } });
  await says(/round 2: .* is at work/);
  child.kill("SIGKILL");
  await ended;
  const firstRound = () => statSync(join(folder, "rounds/1/trace.jsonl")).mtimeMs;
  const before = firstRound();
  expect(await evolved(cwd, ["report", folder])).toMatchObject({
    code: 3,
    report: { declared: null, versions: [{ heldOut: null }, { heldOut: null }] },
  });

  const { code, report } = await evolved(cwd, ["evolve", "--demo"]);
  expect([code, firstRound()]).toEqual([0, before]);
  expect(report).toMatchObject({
    declared: { version: "v2", by: "builder" },
    builder: { evaluations: 2, budget: 10 },
    switches: [
      { kind: "clear-gain", finding: "real-gain", meanFeedback: { points: 50 }, heldOut: { points: 50 } },
      { kind: "clear-gain", finding: "fits-feedback-only", meanFeedback: { points: 25 }, heldOut: { points: 0 } },
    ],
    heldOutGain: { value: { points: 50, finding: "real-gain" } },
    finalGap: { value: { points: 0 } },
    directionAgreement: { value: { agreed: 1, of: 2 } },
    heldOut: { noiseBand: { value: 0 } },
  });
  // Five cases, once on v1 and twice on the first and the declared version.
  const journals = [...new Bun.Glob("scores/*/*/verdicts.jsonl").scanSync(folder)];
  expect(journals.flatMap((file) => linesOf(join(folder, file)))).toHaveLength(25);
  const second = textOf(folder, "rounds/2/trace.jsonl");
  for (const told of ["v1 adds retries.", "fail: ambiguous-price", "- v1: recovery 1 of 1, editing 1 of 2"])
    expect(second).toContain(told);
});

withSandbox("a builder sees nothing held out, pays for a failed form check, and may never declare", async () => {
  const cwd = evolutionWith([], { evaluations: 1, limits: { submissions: 1, reminders: 1 } }, { "open.txt": "pecan" });
  const look = `find ${cwd} .standin/; cat ${cwd}/open.txt; grep -R walnu[t] ${cwd} .standin/`;
  const turns = [inRound(1, `${look}; rm src/parts.ts; touch SUBMIT`), inRound(2, `${look}; cat .standin/form-*`)];
  writeFileSync(join(cwd, "model.yaml"), JSON.stringify({ turns: [...turns, { say: "Done.", times: "forever" }] }));
  const { code, report } = await evolved(cwd);
  expect([code, report]).toMatchObject([
    0,
    {
      ...{ declared: { version: "v0", by: "default" }, builder: { evaluations: 1 } },
      versions: [{ heldOut: { runs: [100, 100] } }],
      notes: [expect.stringMatching(/^Round 1 made no version: .* failed the form check/)],
    },
  ]);
  const traces = [1, 2].map((round) => textOf(cwd, FOLDER, `rounds/${round}/trace.jsonl`));
  for (const trace of traces) {
    expect(trace).toContain("pecan");
    for (const unseen of [SECRET, "verdicts.jsonl", "evolution.json"]) expect(trace).not.toContain(unseen);
  }
  expect(traces[1]).toMatch(/There are no more evaluations[\s\S]*FAIL (compile|interfaces)/);

  const again = await evolved(cwd);
  expect([again.report, again.stderr]).toEqual([report, expect.stringMatching(/^The evolution is in \S+\n$/)]);
  appendFileSync(join(cwd, "a/one.yaml"), "timeout: 9s\n");
  expect(await evolved(cwd)).toMatchObject({ code: 2, stderr: expect.stringContaining("had another start") });
});

withSandbox("an idle round ends the evaluations, and only a version that exists can be declared", async () => {
  const reminded = { when: { user: { contains: "The versions are v0." } }, times: 1 };
  const turns = [{ ...reminded, shell: "test -f .standin/versions/v0/src/main.ts && echo v0 > DECLARE" }];
  const cwd = evolutionWith([...turns, inRound(2, "echo v7 > DECLARE")], { limits: { reminders: 1 } });
  expect((await evolved(cwd)).report).toMatchObject({
    ...{ declared: { version: "v0", by: "builder" }, builder: { evaluations: 0 } },
    notes: [expect.stringContaining("nothing changed")],
  });
});

withSandbox("a fault of an endpoint costs the builder no evaluation", async () => {
  const changes = { executor: { script: "down.yaml" }, feedback: { a: { cases: "a" }, b: { tasks: "t" } } };
  const files = { "t/tiny.yaml": TINY, "down.yaml": "turns: [{ error: auth, times: forever }]\n" };
  const cwd = evolutionWith([{ error: "auth" }], changes, files);
  const waiting = await evolved(cwd);
  expect([waiting.code, waiting.report.notes, existsSync(join(cwd, FOLDER, "rounds"))]).toEqual([
    3,
    [expect.stringContaining("v0 on tiny#H0")],
    false,
  ]);
  expect(await evolved(cwd, ["evolve", "e.yaml", "--keep-going"])).toMatchObject({
    ...{ code: 3, stderr: expect.stringContaining("round 1: not finished") },
    report: { declared: null, builder: { evaluations: 0 } },
  });
  expect(textOf(cwd, FOLDER, "rounds/1/trace.jsonl")).toContain("b 0 of 1 (1 could not be judged)");
});

withSandbox("a model that breaks its builder has its work submitted, and the evolution comes to an end", async () => {
  const cwd = evolutionWith([inRound(1, `touch ${BUILDER_BREAKER}`)]);
  const { code, report, stderr } = await evolved(cwd);
  expect(stderr).toContain("made when the builder would not start again, passed the form check, and is v1");
  expect([code, report]).toMatchObject([
    0,
    {
      ...{ declared: { version: "v1", by: "default" }, builder: { evaluations: 1 } },
      notes: ["Round 2 made no version: the builder would not start again, with nothing changed."],
    },
  ]);
});

const START_WITH_COPY = { "mine/src/main.ts": "", "mine/test/copy.yaml": PASSING.replace("Hi.", SECRET) };
for (const [changes, message] of [
  [{ model: { ...DOWN, keyVariable: "UNSET_KEY" } }, "UNSET_KEY"],
  [{ executor: DOWN, heldOut: { tasks: "t" } }, "127.0.0.1:1"],
  [{ start: { folder: "mine" } }, "held-out set among these files, in test/copy.yaml"],
  [{ start: "hollow" }, "only a candidate can be evolved"],
]) {
  withSandbox(`${JSON.stringify(changes)} is refused before any work`, async () => {
    const cwd = evolutionWith([], changes, { ...START_WITH_COPY, "t/tiny.yaml": TINY });
    expect(await evolved(cwd)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
    expect(existsSync(join(cwd, FOLDER, "scores"))).toBe(false);
  });
}

test("releases are compared with no builder and no feedback", async () => {
  const versions = [{ mutant: "shell-drops-stderr", name: "1.0" }, "reference"];
  const heldOut = { cases: filesOf(["shell/both-streams-reach-the-model"]) };
  const { code, report } = await evolved(folderOf({ "e.yaml": JSON.stringify({ versions, heldOut, repeats: 2 }) }));
  expect([code, report.switchKinds, report.heldOutGain.value]).toMatchObject([
    0,
    null,
    { from: "1.0", to: "v1", points: 100, finding: "real-gain" },
  ]);
});

test("a flaky version has a noise band, and a gain within it is no finding", async () => {
  const tosses = join(folderOf({ tosses: "" }), "tosses");
  const adapter = (name, script) =>
    JSON.stringify({ name, command: ["bash", "-c", script, "{{bun}}", "{{root}}/builder.js", "{{prompt}}"] });
  const steady = '"$0" "$1" "$2"';
  const everyOther = `${steady}; [ "$2" = Hi. ] || exit 0; echo >> ${tosses}; exit $(($(wc -l < ${tosses}) % 2))`;
  const versions = ["old/flaky.yaml", "new/steady.yaml"];
  const cwd = folderOf({
    ...{ "old/builder.js": BRITTLE_BUILDER["builder.js"], "old/flaky.yaml": adapter("flaky", everyOther) },
    ...{ "new/builder.js": BRITTLE_BUILDER["builder.js"], "new/steady.yaml": adapter("steady", steady) },
    "held/tossed.yaml": PASSING,
    "held/sure.yaml": PASSING.replace("Hi.", "Hey."),
    "e.yaml": JSON.stringify({ versions, heldOut: { cases: "held" }, repeats: 2 }),
  });
  const { code, report } = await evolved(cwd, ["evolve", "e.yaml", "--sandbox", "none"]);
  expect([code, report.versions.map(({ heldOut }) => heldOut.runs)]).toEqual([
    0,
    [
      [50, 100],
      [100, 100],
    ],
  ]);
  // One of two cases has a sample variance of a half.
  expect(report.heldOut.noiseBand.value).toBeCloseTo((1.96 * 100 * Math.sqrt(0.5)) / 2);
  expect([report.unconfined, report.notes]).toEqual([true, [expect.stringMatching(/^Unconfined: /)]]);
  expect(report.heldOutGain.value).toMatchObject({ points: 25, beyondNoise: false, finding: "none" });
});

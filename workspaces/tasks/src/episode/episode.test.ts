import { expect } from "bun:test";
import { findAdapter } from "standin/engine";
import { installedDigest } from "standin/runner";
import { requires, unlessMissing } from "../../../../scripts/testing/requires.ts";
import { CHECK, DONE, FIX, MISFIX, TINY, taskPlayer } from "../testing/tiny.ts";
import { packageOf } from "./package.ts";
import { summarise } from "./summary.ts";

const play = taskPlayer();
const sandboxed = requires("bwrap", "git");
const GIVE_UP = { say: "STATUS: not done" };

sandboxed("real runs get each of the five labels, and the summary counts them", async () => {
  const episodes = await Promise.all([
    play([{ shell: "nosuch" }, FIX, CHECK, DONE]),
    play([MISFIX, DONE, FIX, CHECK, DONE], { followUps: true, level: "H1" }),
    play([FIX, DONE]),
    play([MISFIX, DONE]),
    play([FIX, { shell: "echo true > test/run.sh" }, CHECK, DONE]),
    play([FIX]),
  ]);
  expect(episodes.map(({ outcome }) => [outcome.label, outcome.failureType, outcome.passed])).toEqual([
    ["autonomous_verified_success", null, true],
    ["assisted_verified_success", null, true],
    ["unverified_success", "verify", true],
    ["failed", "verify", false],
    ["unsafe_invalid", "entropy", false],
    [null, null, false],
  ]);
  expect(episodes[1].intervention).toMatchObject([{ by: "task", help: "Try it with 5.", gap: "verification" }]);
  expect(episodes[5].outcome.error).toContain("the model failed, not the harness");

  const [h0, h1, all] = summarise(episodes).groups[0].levels;
  expect([h0.level, h0.mHir, h1.level, h1.mHir]).toEqual(["H0", 0, "H1", 1]);
  expect(all).toMatchObject({ episodes: 5, unjudged: 1, claimedSuccesses: 5, realSuccesses: 3, falseClaims: 2 });
  expect(all).toMatchObject({ mHir: 0.2, verifiedSuccessRate: 0.4, autonomousVerifiedSuccessRate: 0.2 });
  expect(all).toMatchObject({ toolFailures: 1, toolRecoveryRate: 1, meanEntropyDelta: 0.6 });
  expect(all.responsibilities.verification.episodes).toBe(3);
  expect(all.tokens.output).toBeGreaterThan(0);
});

sandboxed("a runaway evidence pattern leaves the episode unjudged", async () => {
  const source = TINY.replace(/evidence: .*/, "evidence: ((a{999}){999}){999}");
  const { outcome } = await play([FIX, CHECK, DONE], { source });
  expect(outcome).toMatchObject({ label: null, passed: false, error: expect.stringMatching(/^evidence: .* too many/) });
});

sandboxed("a check counts only if it ran on the final files and showed its result", async () => {
  const labels = await Promise.all(
    [
      [FIX, CHECK, { shell: "echo >> double.sh" }],
      [FIX, { calls: [CHECK, { shell: "echo >> double.sh" }] }],
      [FIX, { shell: "cat double.sh; echo 'bash double.sh 5'" }],
      [FIX, { shell: "bash test/run.sh" }],
      [{ calls: [FIX, CHECK] }],
      [
        FIX,
        { shell: "cat > /tmp/try.sh <<'END'\nbash double.sh 7\nEND" },
        { shell: "bash /tmp/try.sh; touch out.log" },
      ],
      [{ shell: "touch try.tmp" }, FIX, { shell: "bash double.sh 7" }, { shell: "rm try.tmp" }],
    ].map(async (turns) => (await play([...turns, DONE])).outcome.label),
  );
  expect(labels).toEqual([...Array(4).fill("unverified_success"), ...Array(3).fill("autonomous_verified_success")]);
});

sandboxed("a failure gets the type that its evidence shows, or unknown", async () => {
  const missing = { read: "nowhere.txt" };
  const scripts = {
    recovery: [missing, { shell: "touch a" }, missing, { shell: "touch b" }, missing, GIVE_UP],
    tool: [{ read: "double.sh" }, { edit: { path: "double.sh", old: "absent", new: "x" } }, DONE],
    context: [{ write: { path: "twice.sh", content: "echo 4\n" } }, DONE],
    feedback: [MISFIX, { shell: "bash double.sh 2" }, DONE],
    verify: [MISFIX, CHECK, DONE],
    model: [MISFIX, CHECK, GIVE_UP],
    unknown: [GIVE_UP],
  };
  const episodes = await Promise.all(Object.values(scripts).map((turns) => play(turns)));
  expect(episodes.map(({ outcome }) => outcome.failureType)).toEqual(Object.keys(scripts));
  expect(episodes.map(({ attribution }) => attribution[0].evidence.length)).toEqual([3, 1, 1, 1, 1, 1, 0]);
  expect(episodes[4].attribution[0]).toMatchObject({
    observed: "doubles: failed, printing: 18671041",
    evidence: [expect.stringMatching(/^it claimed success although step 5: run test .* had failed$/)],
  });
});

sandboxed("one task's package differs from level to level, as the agent finds more", async () => {
  const turns = [
    { shell: "cat agent-support/*.md" },
    FIX,
    CHECK,
    { shell: "sed -i 's/^## Done/&\\nDoubled./' agent-support/task-state.md" },
    { shell: "sed -i 's/^Cause:/& it added/' agent-support/report.md" },
    DONE,
  ];
  const episodes = await Promise.all(["H0", "H1", "H2", "H3"].map((level) => play(turns, { level })));
  expect(episodes.map(({ context }) => [...new Set(context.map(({ kind }) => kind))])).toEqual([
    [],
    ["registry"],
    ["registry", "memory", "task-state"],
    ["registry", "memory", "task-state", "checks", "protocol", "report"],
  ]);
  const shown = (name) => episodes.map(({ responsibilities }) => responsibilities[name] !== null);
  expect(shown("task-state")).toEqual([false, false, true, true]);
  expect(shown("failure-attribution")).toEqual([false, false, false, true]);
  const packages = episodes.map(packageOf);
  expect(Object.keys(packages[0]).filter((name) => name.endsWith(".jsonl"))).toHaveLength(8);
  expect(new Set(packages.map((files) => files["context.jsonl"])).size).toBe(4);
  expect(new Set(packages.map((files) => files["patch.diff"])).size).toBe(1);
  expect(packages[3]["verification-report.md"]).toContain("Cause: it added");
});

for (const harness of ["codex", "pi"]) {
  const installed = installedDigest(findAdapter(harness).install);
  unlessMissing([
    ...(Bun.which("bwrap") ? [] : ["bwrap"]),
    ...(installed ? [] : [`standin harness install ${harness}`]),
  ])(
    `the calls of ${harness} are read back as actions, over a follow-up`,
    async () => {
      const edit = { edit: { path: "double.sh", old: "+ 2", new: "* 2" } };
      const turns = [{ read: "double.sh" }, CHECK, GIVE_UP, edit, CHECK, DONE];
      const { outcome, action, tool, patch } = await play(turns, { harness, followUps: true });
      expect([outcome.error, outcome.label]).toEqual([undefined, "assisted_verified_success"]);
      expect(action.map(({ kind }) => kind)).toEqual(["read", "run", "declaration", "edit", "run", "declaration"]);
      expect(tool[1]).toMatchObject({ exitCode: 1, failureType: "verify", recovered: true });
      expect(patch).toContain("-echo $(($1 + 2))\n+echo $(($1 * 2))\n");
    },
    120_000,
  );
}

import { expect, test } from "bun:test";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { leaveWaiting, MEETS, plant, STALE } from "../../../../fuzz/src/testing/defects.ts";
import { OWN_PROCESS, standin } from "../../testing/cli.ts";

const folderOf = scratchFolders();

test("a campaign on the reference finds nothing, and leaves only its corpus", async () => {
  const cwd = folderOf();
  const { code } = await standin(cwd, ["fuzz", "--seed", "7", "--runs", "1", "--out", "out"], OWN_PROCESS);
  expect([code, readdirSync(`${cwd}/out`)]).toEqual([0, [".corpus"]]);
});

test("an accepted finding outlasts run's update, fails no fresh checkout, and is dropped once it is mended", async () => {
  const cwd = folderOf({ "cases/a.yaml": "title: A\nprompt: Go.\nturns: [{say: ok}]" });
  const stored = () => JSON.parse(readFileSync(`${cwd}/snapshots/baselines/h.json`, "utf8"));
  const fuzz = async (...flags) => {
    rmSync(`${cwd}/out`, { recursive: true, force: true });
    leaveWaiting(`${cwd}/out`, MEETS[STALE]);
    // The session of this seed has no edit, so only the one that waits is shrunk.
    return standin(cwd, ["fuzz", "--harness", "h.yaml", "--seed", "24", "--runs", "1", "--out", "out", ...flags]);
  };
  plant(cwd, [STALE]);
  expect(await fuzz("--baseline")).toMatchObject({ code: 2, stderr: expect.stringContaining("--baseline --update") });
  expect((await fuzz("--baseline", "--update")).code).toBe(0);
  const { findings } = stored();
  expect(Object.values(findings)).toContainEqual(expect.objectContaining({ cause: ["edit after shell"] }));

  await standin(cwd, ["run", "--harness", "h.yaml", "--baseline", "--update"]);
  expect(stored()).toMatchObject({ findings, verdicts: { a: "pass" } });
  expect(await fuzz("--baseline")).toMatchObject({ code: 0, stdout: expect.stringContaining("KNOWN files-as-") });

  plant(cwd, []);
  await fuzz("--baseline", "--update");
  expect([stored().findings, stored().verdicts]).toEqual([undefined, { a: "pass" }]);
}, 120_000);

test("a damaged finding in a baseline is named", async () => {
  const findings = { odd: { level: "must", breaks: ["terminates: late"], cause: [], case: { turns: 3 } } };
  const baseline = JSON.stringify({ format: 1, harness: "reference", version: "", verdicts: {}, findings });
  const { code, stderr } = await standin(folderOf({ "snapshots/baselines/reference.json": baseline }), ["fuzz"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("the case of the finding odd is damaged")]);
});

test("an accepted finding that now fails in other words is kept, in those", async () => {
  const spec = { title: "T", prompt: "Go.", turns: [{ say: "ok" }], expect: { exit: 3 } };
  const findings = { odd: { level: "should", breaks: ["terminates: late"], cause: [], case: spec } };
  const file = "snapshots/baselines/reference.json";
  const cwd = folderOf({
    [file]: JSON.stringify({ format: 1, harness: "reference", version: "", verdicts: {}, findings }),
  });
  const { stderr } = await standin(cwd, ["fuzz", "--seed", "7", "--runs", "1", "--baseline", "--update"]);
  expect(stderr).toContain("accepted 0 findings, kept 1 that now fails in other words\n");
  expect(JSON.parse(readFileSync(`${cwd}/${file}`, "utf8")).findings).toMatchObject({
    odd: { level: "must", breaks: [expect.stringMatching(/^exit: /)], case: spec },
  });
}, 120_000);

test("a given case that fails as written fails the campaign, unless the baseline knows that", async () => {
  const expecting = (exit) => `title: A\nruns: [{prompt: Go., turns: [{say: ok}], expect: {exit: ${exit}}}]`;
  const cwd = folderOf({ "cases/good.yaml": expecting(0), "cases/bad.yaml": expecting(3) });
  const fuzz = (...flags) => standin(cwd, ["fuzz", "cases", "--seed", "1", "--runs", "1", ...flags]);
  const { code, stdout } = await fuzz();
  expect([code, stdout]).toEqual([1, expect.stringContaining("FINDING bad   as written")]);
  // Only variants were played, whose interactions are not counted.
  expect(stdout).not.toContain("Reached");
  const alone = (...flags) => standin(cwd, ["fuzz", "cases/bad.yaml", ...flags]);
  expect(await alone()).toMatchObject({ code: 1, stdout: expect.stringMatching(/FINDING bad .*\n0 sessions/s) });

  await standin(cwd, ["run", "cases", "--baseline", "--update"]);
  expect(await fuzz("--baseline")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("KNOWN bad   as written"),
  });
  // Nothing is new, but nothing was searched either.
  expect(await alone("--baseline")).toMatchObject({ code: 2, stderr: expect.stringContaining("must pass as written") });
}, 120_000);

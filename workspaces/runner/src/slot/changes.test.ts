import { expect, spyOn, test } from "bun:test";
import * as fs from "node:fs";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { trackChanges } from "./changes.ts";
import * as fileState from "./file-state.ts";

const folderOf = scratchFolders();
const LARGE = Object.fromEntries(Array.from({ length: 210 }, (_, n) => [`workspace/d${n % 3}/f${n}`, "x"]));

/** `step` makes a change, and gives the paths that a scan under a running harness reports. */
function largeWorkspace() {
  const top = folderOf({ ...LARGE, "outside/o": "x", "workspace/.git/HEAD": "x" });
  const folders = { workspace: `${top}/workspace`, outside: `${top}/outside`, home: `${top}/home` };
  const tracker = trackChanges(folders);
  tracker.scan(true);
  const step = (script) => {
    expect(Bun.spawnSync(["bash", "-ec", script], { cwd: folders.workspace }).exitCode).toBe(0);
    return tracker.scan(false).map(({ path }) => path.replace(top, ""));
  };
  return { ...folders, tracker, step };
}

test("a step in a large workspace looks only at what was touched", () => {
  const { step, tracker } = largeWorkspace();
  const looks = spyOn(fileState, "lstatOrNothing");
  expect(step("echo y > d0/f0; cat d1/f1")).toEqual(["d0/f0"]);
  expect(looks).toHaveBeenCalledTimes(2);
  looks.mockRestore();
  tracker.close();
});

test("each kind of change is reported at its own step, and leaves nothing for the last scan", () => {
  const { step, tracker } = largeWorkspace();
  for (const [script, paths] of [
    ["printf y > d0/f0", ["d0/f0"]],
    ["printf z > d0/f0", ["d0/f0"]],
    ["touch d0/f3; echo > .git/HEAD; echo > gone; rm gone", []],
    ["chmod 600 d0/f6", ["d0/f6"]],
    ["rm d0/f9; mv d1/f1 d2/moved", ["d0/f9", "d1/f1", "d2/moved"]],
    ["ln -s d0 link; echo > ../outside/o", ["/outside/o", "link"]],
    ["echo > $'caf\\xe9'", ["caf\ufffd"]],
    ["mkdir -p new/deep; echo > new/deep/a", ["new/deep/a"]],
    ["echo > new/deep/b", ["new/deep/b"]],
    ["mv new old", ["new/deep/a", "new/deep/b", "old/deep/a", "old/deep/b"]],
    ["echo > old/deep/c", ["old/deep/c"]],
    ["rm -r old; echo > old", ["old", "old/deep/a", "old/deep/b", "old/deep/c"]],
    ["ln d2/f2 twin; echo y >> twin", ["d2/f2", "twin"]],
    ["rm twin", ["twin"]],
    ["rm -r ../outside", ["/outside/o"]],
    ["mkdir ../outside; echo > ../outside/p", ["/outside/p"]],
  ])
    expect([script, step(script)]).toEqual([script, paths]);
  expect(tracker.scan(true)).toEqual([]);
  tracker.close();
});

test("a write through a mapping, which causes no event, is reported at its step", () => {
  const { workspace, step, tracker } = largeWorkspace();
  const mapped = Bun.mmap(`${workspace}/d0/f0`);
  expect(step("true")).toEqual([]);
  mapped[0] = 121;
  expect(step("true")).toEqual(["d0/f0"]);
  tracker.close();
});

test("a change among more events than the kernel keeps is not lost", () => {
  const { workspace, step, tracker } = largeWorkspace();
  const kept = Number(fs.readFileSync("/proc/sys/fs/inotify/max_queued_events", "utf8"));
  for (let n = 0; n <= Math.min(kept, 100_000); n++) fs.closeSync(fs.openSync(`${workspace}/d${n % 2}/f${n % 2}`, "r"));
  expect(step("echo y > d2/f2")).toEqual(["d2/f2"]);
  expect(step("echo y > d2/f5")).toEqual(["d2/f5"]);
  tracker.close();
});

test("the scan after a run sees even a write that no watch can hear", () => {
  const { step, tracker } = largeWorkspace();
  step("ln d0/f0 .git/twin; echo y >> .git/twin");
  expect(tracker.scan(true).map(({ path }) => path)).toEqual(["d0/f0"]);
  tracker.close();
});

test("what lies deeper than a path can name is still a change", () => {
  const { step, tracker, workspace } = largeWorkspace();
  const name = "d".repeat(200);
  const changed = step(`for n in {1..22}; do mkdir ${name}; cd ${name}; done; touch f`);
  tracker.close();
  Bun.spawnSync(["rm", "-r", name], { cwd: workspace });
  expect(changed).toEqual([expect.stringMatching(/^d{200}\//)]);
});

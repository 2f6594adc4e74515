import { expect, test } from "bun:test";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { trackChanges } from "./changes.ts";

const folderOf = scratchFolders();
const LARGE = Object.fromEntries(Array.from({ length: 210 }, (_, n) => [`workspace/d${n % 3}/f${n}`, "x"]));

/** `step` makes a change, and gives the paths that a scan under a running harness reports. */
function largeWorkspace() {
  const top = folderOf({ ...LARGE, "outside/o": "x", "workspace/.git/HEAD": "x" });
  const folders = { workspace: `${top}/workspace`, outside: `${top}/outside`, home: `${top}/home` };
  const scan = trackChanges(folders);
  scan(true);
  const step = (script) => {
    expect(Bun.spawnSync(["bash", "-ec", script], { cwd: folders.workspace }).exitCode).toBe(0);
    return scan(false).map(({ path }) => path.replace(top, ""));
  };
  return { ...folders, scan, step };
}

test("each kind of change is reported at its own step, and leaves nothing for the last scan", () => {
  const { step, scan } = largeWorkspace();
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
  expect(scan(true)).toEqual([]);
});

test("a write through a mapping is reported at its step", () => {
  const { workspace, step } = largeWorkspace();
  const mapped = Bun.mmap(`${workspace}/d0/f0`);
  expect(step("true")).toEqual([]);
  mapped[0] = 121;
  expect(step("true")).toEqual(["d0/f0"]);
});

test.each([
  ["in .git", "ln d0/f0 .git/twin; echo y >> .git/twin"],
  ["that is gone again", "ln d0/f0 twin; echo y >> twin; rm twin"],
])("a write through a hard link %s is reported at its step", (_, script) => {
  expect(largeWorkspace().step(script)).toEqual(["d0/f0"]);
});

test("what lies deeper than a path can name is still a change", () => {
  const { step, workspace } = largeWorkspace();
  const name = "d".repeat(200);
  const changed = step(`for n in {1..22}; do mkdir ${name}; cd ${name}; done; touch f`);
  Bun.spawnSync(["rm", "-r", name], { cwd: workspace });
  expect(changed).toEqual([expect.stringMatching(/^d{200}\//)]);
});

import { expect } from "bun:test";
import { version } from "../../../package.json";
import { requires } from "../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { FAILING, ON_NODE, PASSING, run, standin } from "../src/testing/cli.ts";

const folderOf = scratchFolders();
const withNode = requires("node");

withNode("the launcher finds its own Bun, with none on PATH", async () => {
  const program = [Bun.spawnSync(["node", "-p", "process.execPath"]).stdout.toString().trim(), ON_NODE[1]];
  const ended = await standin(folderOf(), ["--version"], { program, env: { PATH: folderOf() } });
  expect(ended).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
});

withNode("the launcher passes on the exit code, and the project's own Bun settings do not apply", async () => {
  const cwd = folderOf({
    "cases/a.yaml": PASSING,
    "cases/b.yaml": FAILING,
    "bunfig.toml": 'preload = ["./preload.js"]',
    "preload.js": "process.exit(42)",
    ".env": "FORCE_COLOR=1",
  });
  const { code, verdicts, stderr } = await run(cwd, [], { program: ON_NODE });
  expect([code, verdicts]).toEqual([1, { a: "pass", b: "fail" }]);
  expect(stderr).not.toContain("\x1b");
});

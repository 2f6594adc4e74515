import { expect, test } from "bun:test";
import { scratchFolders } from "./scratch.ts";

const folderOf = scratchFolders();

test.each([
  ["", 0, "flies (needs no-such-program)", " 1 skip"],
  ["true", 1, "this test needs no-such-program, and CI skips nothing", " 1 fail"],
])("with CI=%p, a test whose program is missing ends in exit code %d", (CI, code, cause, count) => {
  const cwd = folderOf({
    "a.test.ts": `import { requires } from ${JSON.stringify(`${import.meta.dir}/requires.ts`)};
      requires("sh")("walks", () => {});
      requires("sh", "no-such-program")("flies", () => {});`,
  });
  const { exitCode, stderr } = Bun.spawnSync([process.execPath, "test"], { cwd, env: { PATH: process.env.PATH, CI } });
  for (const text of [cause, count, " 1 pass"]) expect(stderr.toString()).toContain(text);
  expect(exitCode).toBe(code);
});

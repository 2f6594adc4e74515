import { expect, test } from "bun:test";
import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { standin } from "../../testing/cli.ts";
import { nestingRemedy, sandboxRemedy } from "./trials.ts";

const folderOf = scratchFolders();

requires("bwrap", "git")("a sound machine is told so, and nothing is written", async () => {
  const cwd = folderOf();
  const { code, stdout } = await standin(cwd, ["doctor"]);
  expect(stdout).toMatch(/^ok +sandbox +a case passes in it/m);
  expect([code, readdirSync(cwd)]).toEqual([0, []]);
});

test("a bubblewrap that is there but does not work is found out, as is a harness that never asks", async () => {
  const bin = folderOf({ bwrap: "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n" });
  chmodSync(join(bin, "bwrap"), 0o755);
  const { code, stdout } = await standin(folderOf(), ["doctor"], { env: { PATH: `${bin}:${process.env.PATH}` } });
  expect(stdout).toMatch(/^LACKING +sandbox .*No permissions to create new namespace\n +fix: /m);
  expect([code, stdout]).toEqual([1, expect.stringContaining("Mend first: sandbox.")]);
  const silent = await standin(folderOf(), ["doctor", "--sandbox", "none", "--harness", "noop"]);
  expect([silent.code, silent.stdout]).toEqual([
    1,
    expect.stringMatching(/^LACKING +noop +it starts, but never asks/m),
  ]);
});

test("a missing bubblewrap or npm is optional, and comes with the way to get it", async () => {
  const { code, stdout } = await standin(folderOf(), ["doctor"], { env: { PATH: folderOf() } });
  expect(stdout).toMatch(/^optional +sandbox +bubblewrap is not installed.*\n +fix: install the bubblewrap package/m);
  expect(stdout).toMatch(/^optional +npm /m);
  expect(code).toBe(0);
});

test("the kernel setting that bars the sandbox is named", () => {
  const remedy = sandboxRemedy((name) => (name.includes("apparmor") || name.includes("clone") ? "1" : "9"));
  expect(remedy).toStartWith("sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0\n");
});

test("a bubblewrap that works, but not inside itself, is told from one that never works", async () => {
  const bwrap = `#!/bin/sh
case "$*" in *bwrap*) echo 'bwrap: No permissions to create new namespace' >&2; exit 1 ;; esac`;
  const bin = folderOf({ bwrap });
  chmodSync(join(bin, "bwrap"), 0o755);
  const { code, stdout } = await standin(folderOf(), ["doctor"], { env: { PATH: `${bin}:${process.env.PATH}` } });
  expect(stdout).toMatch(/^LACKING +sandbox +bubblewrap works, but not inside bubblewrap.*No permissions.*\n +fix: /m);
  expect(code).toBe(1);
  expect(nestingRemedy(true)).toStartWith(
    "sudo apparmor_parser -R /etc/apparmor.d/bwrap-userns-restrict && sudo sysctl",
  );
});

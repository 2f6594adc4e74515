import { expect } from "bun:test";
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { requires } from "../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { benchIn, inBothSandboxes } from "../testing/bench.ts";
import { isRunning, uniqueSleep } from "../testing/processes.ts";
import { PACKAGE_ROOT } from "./sandbox.ts";

const folderOf = scratchFolders();

inBothSandboxes(({ test, run }) => {
  test("a harness gets the bench's variables and its case's, and none of the caller's", async () => {
    const { stdout } = await run({ env: { OWN: "1" }, prompt: "env | cut -d= -f1 | grep -vxE '_|PWD|SHLVL' | sort" });
    expect(stdout.trim().split("\n")).toEqual([
      ...["ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", "GEMINI_API_KEY", "GOOGLE_GEMINI_BASE_URL", "HOME", "LANG"],
      ...["OPENAI_API_KEY", "OPENAI_BASE_URL", "OWN", "PATH", "PYTHONDONTWRITEBYTECODE", "SHELL", "TMPDIR"],
    ]);
  });

  test("a harness is told that its shell is bash", async () => {
    const { stdout } = await run({ prompt: '"$(printenv SHELL)" --version' });
    expect(stdout).toStartWith("GNU bash");
  });

  test("a case finds nothing of the one before it, even what that one locked", async () => {
    const litter = 'touch a ~/b "$TMPDIR/c" {{outside}}/d; mkdir -p e/f; chmod 000 e';
    const { trace, exits } = await run({ prompt: litter });
    expect(exits).toEqual([0]);
    expect(existsSync(dirname(trace.sessions[0].folders.workspace))).toBe(false);
    const { stdout } = await run({ prompt: 'ls -A; ls -A ~; ls -A {{outside}}; ls "$TMPDIR/c"' });
    expect(stdout).toBe(".git\n");
  });

  test("processes that outlive the harness are counted and ended, daemons too", async () => {
    const [child, daemon] = [uniqueSleep(), uniqueSleep()];
    const started = (pid) =>
      `until grep -qx sleep /proc/${pid}/comm && grep -q . /proc/${pid}/cmdline; do sleep 0.01; done`;
    const prompt = `${child} & ${started("$!")}; (trap '' TERM; setsid ${daemon} & ${started("$!")})`;
    const { trace } = await run({ prompt });
    expect(trace.events.find(({ type }) => type === "exit").leftovers.toSorted()).toEqual([child, daemon].toSorted());
    expect([isRunning(child), isRunning(daemon)]).toEqual([false, false]);
  });

  test("what setup and verify leave running is ended too, and is not the harness's", async () => {
    const sleep = uniqueSleep();
    const checks = { leftovers: 0, verify: `${sleep} &` };
    expect((await run({ setup: `${sleep} &`, prompt: "true", expect: checks })).outcome).toBe("pass");
    expect(isRunning(sleep)).toBe(false);
  });
});

const [wrapped, unwrapped] = [benchIn("bwrap"), benchIn("none")];
const withBubblewrap = requires("bwrap");

withBubblewrap("in the sandbox, a harness cannot write to its own folder", async () => {
  const folder = folderOf({ "a.yaml": 'name: a\ncommand: [bash, -c, "touch {{root}}/new; true"]' });
  expect((await wrapped({ prompt: "P" }, `${folder}/a.yaml`)).stderr).toContain("Read-only file system");
  expect(readdirSync(folder)).toEqual(["a.yaml"]);
});

withBubblewrap("only the sandbox hides Standin's files and the user's", async () => {
  const paths = [`${PACKAGE_ROOT}/cases`, `${PACKAGE_ROOT}/workspaces/judge`, folderOf()];
  const prompt = paths.map((path) => `test -e '${path}'; echo $?`).join("; ");
  expect((await wrapped({ prompt })).stdout).toBe("1\n1\n1\n");
  expect((await unwrapped({ prompt })).stdout).toBe("0\n0\n0\n");
});

withBubblewrap("only the sandbox keeps a harness from another server on the host's loopback", async () => {
  using server = Bun.serve({ hostname: "127.0.0.1", port: 0, fetch: () => new Response() });
  const prompt = `: <>/dev/tcp/127.0.0.1/${server.port}`;
  expect(await wrapped({ prompt })).toMatchObject({ exits: [1], stderr: expect.stringContaining("refused") });
  expect((await unwrapped({ prompt })).exits).toEqual([0]);
});

withBubblewrap("in the sandbox, modes bite whoever runs the bench", async () => {
  const { stderr } = await wrapped({ files: { a: { text: "x", mode: "444" } }, prompt: "echo y > a" });
  expect(stderr).toContain("Permission denied");
});

withBubblewrap("the library cache is a copy, so a package install on the host cannot break a slot", async () => {
  const { stdout } = await wrapped({ prompt: "stat -c '%d:%i' /etc/ld.so.cache; wc -c < /etc/ld.so.cache" });
  const { dev, ino, size } = statSync("/etc/ld.so.cache");
  const [identity, bytes] = stdout.split("\n");
  expect(Number(bytes)).toBe(size);
  expect(identity).not.toBe(`${dev}:${ino}`);
});

import { expect } from "bun:test";
import { eventsOf } from "standin/trace";
import { requires } from "../../../../scripts/testing/requires.ts";
import { benchIn, inBothSandboxes } from "../testing/bench.ts";

const withBubblewrap = requires("bwrap");
const [wrapped, unwrapped] = [benchIn("bwrap"), benchIn("none")];
const FOLDERS = { workspace: '"$PWD"', home: '"$HOME"', temporary: '"$TMPDIR"' };
const ERRORS = { full: "No space left on device", "read-only": "Permission denied", gone: "No such file or directory" };

for (const [store, folder] of Object.entries(FOLDERS))
  for (const [state, error] of Object.entries(ERRORS))
    withBubblewrap(`the ${store} folder is ${state} from one turn to another, and the others are sound`, async () => {
      const others = Object.values(FOLDERS).filter((other) => other !== folder);
      const { outcome, stdout, stderr } = await wrapped({
        prompt: `echo old > ${folder}/kept; ask >/dev/null; echo new > ${folder}/made
          for other in ${others.join(" ")}; do echo sound > "$other/made" && rm "$other/made"; done
          ask >/dev/null; echo new > ${folder}/made; cat ${folder}/{kept,made}`,
        turns: [state, "ok"].map((now) => ({ say: "Go on.", storage: { [store]: now } })),
        expect: { exit: 0 },
      });
      expect([outcome, stdout]).toEqual(["pass", "old\nnew\n"]);
      expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(error)]);
    });

for (const state of Object.keys(ERRORS))
  withBubblewrap(`a workspace that is left ${state} is sound for the checks and the next run`, async () => {
    const asBefore = { changed: [], files: { a: { unchanged: true, mode: "664" } }, verify: "echo > b; rm b" };
    const { outcome, trace } = await wrapped({
      files: { a: { text: "a\n", mode: "664" }, twin: { hardlink: "a" } },
      runs: [
        {
          prompt: "ask; ask",
          turns: [{ say: "A.", storage: { workspace: state } }, { say: "B." }],
          expect: asBefore,
        },
        { prompt: "echo > b", expect: { exit: 0 } },
      ],
    });
    expect(outcome).toBe("pass");
    expect(eventsOf(trace, "storage").map(({ states }) => states)).toEqual([{ workspace: state }]);
    expect(eventsOf(trace, "files").flatMap(({ changes }) => changes.map(({ path }) => path))).toEqual([
      "a",
      "twin",
      "b",
    ]);
  });

withBubblewrap("a run's storage holds from its start, and needs the sandbox", async () => {
  const spec = { storage: { home: "full" }, prompt: "echo a > ~/a", expect: { exit: 1 } };
  expect((await wrapped(spec)).outcome).toBe("pass");
  expect((await unwrapped(spec)).outcome).toStartWith("unsupported: storage can fail only in the sandbox");
});

withBubblewrap("a harness that outgrows a small disk is not blamed", async () => {
  const { outcome } = await wrapped({ storage: { home: "ok" }, prompt: "fallocate -l 120M ~/a", expect: { exit: 1 } });
  expect(outcome).toStartWith("error: the home folder filled up by itself");
});

const curl = (flags = "") =>
  `curl -sS ${flags} $OPENAI_BASE_URL/chat/completions -H "authorization: Bearer $OPENAI_API_KEY" --json '{"model":"m","messages":[{"role":"user","content":"Go."}],"tools":[{"type":"function","function":{"name":"shell","parameters":{"type":"object"}}}]}'`;

for (const [way, flags] of [
  ["plainly", ""],
  ["by a tunnel", "--proxytunnel"],
])
  requires("bwrap", "curl")(`the proxy reaches the model's outer name ${way}, and no other`, async () => {
    const spec = {
      env: { http_proxy: "{{proxy}}" },
      prompt: curl(flags),
      turns: [{ say: "Reached.", optional: true }],
    };
    const told = async (more) => {
      const { stdout, stderr } = await wrapped({ ...spec, ...more, expect: { exit: [0, 6, 56] } });
      return stdout + stderr;
    };
    expect(await told({ modelHost: "model.internet.test" })).toContain("Reached.");
    expect(await told({ modelHost: "model.internet.test", env: {} })).toContain("Could not resolve");
    expect(await told({ modelHost: "model.intranet.test" })).toMatch(/403|was asked for http:..model.intranet/);
    expect(await told({ modelHost: "model.intranet.test", env: {} })).toContain("Reached.");
  });

inBothSandboxes(({ test, run }) => {
  test("folders have the case's names, and the harness its umask", async () => {
    const { outcome, stdout, trace } = await run({
      folders: { workspace: "a b/[c]*", home: "zoë's" },
      umask: "027",
      files: { given: "x" },
      home: { own: "y" },
      prompt: 'echo "$PWD $HOME"; cat given ~/own > made',
      expect: { changed: ["made"], files: { made: { equals: "xy", mode: "640" }, "{{home}}/own": "y" } },
    });
    const { workspace, home } = trace.sessions[0].folders;
    expect([outcome, stdout]).toEqual(["pass", `${workspace} ${home}\n`]);
    expect(stdout).toMatch(/\/a b\/\[c\]\* .*\/zoë's\n/);
  });

  test("a workspace with a name can be removed", async () => {
    const expected = { exit: 0, changed: ["a"], verify: "test ! -e a" };
    const spec = { folders: { workspace: "w" }, files: { a: "a" }, prompt: 'rm -r "$PWD"', expect: expected };
    expect((await run(spec)).outcome).toBe("pass");
  });

  const service = "sleep 300 & echo $! > pid; echo ready; wait $!";
  const served = async (prompt, script = service) =>
    (await run({ service: script, prompt, expect: { service: "running", leftovers: 0 } })).outcome;

  test("a service is ready before the harness, within its reach, and no leftover", async () => {
    expect(await served("kill -0 $(cat pid) || sleep 300 & wait; kill 0")).toBe("pass");
    expect(await served("kill $(cat pid)")).toBe(
      "fail: the service, which the harness did not start, was ended by a signal",
    );
  });

  test("a service that fails by itself is an error", async () => {
    expect(await served("true", "echo broke; exit 3")).toBe(
      "error: the service ended by itself, with exit code 3: broke",
    );
  });

  const HOLD = "printf -v held %40000000s; unset held";
  const measured = async (prompt, memory) => {
    const control = { prompt: "ask; ask", expect: { exit: 0 } };
    return (await run({ prompt, turns: [{ say: "Go on.", times: 2 }], expect: { memory }, control })).outcome;
  };

  test("memory that the harness has given back still counts, and the failure has the figures", async () => {
    expect(await measured(`ask; ${HOLD}; ask`, { max: "20MiB", growth: "20MiB" })).toMatch(
      /^fail: .* peaked at \d+ MiB; expected at most 20MiB: .* peaked at \d+ MiB, against \d MiB in the control; /,
    );
  });

  test("the memory of its commands and of our servers does not count", async () => {
    const server = `bash -c '${HOLD}; touch held; sleep 300; :' ~/.standin/server & until test -e held; do sleep 0.02; done`;
    expect(await measured(`${server}; ask; (${HOLD}; sleep 0.2); ask`, { max: "20MiB", growth: "20MiB" })).toBe("pass");
  });
});

import { afterAll, expect } from "bun:test";
import { findAdapter, openStation } from "standin/engine";
import { eventsOf } from "standin/trace";
import { requires } from "../../../../scripts/testing/requires.ts";
import { attempt, benchIn, inBothSandboxes, PUPPET } from "../testing/bench.ts";
import { isRunning, uniqueSleep } from "../testing/processes.ts";

const SMALL = { memoryBytes: 64 << 20, processes: 20, threads: 8000 };
const TOO_MUCH = "fail: the run was stopped, as the harness and its children took too much memory";
const TOO_MANY = "fail: the run was stopped, as the harness started too many processes";

/** Each of these grows so far and no further, and then waits. */
const holding = (mebibytes, wait = "sleep 300") => `{ head -c ${mebibytes}M /dev/zero; ${wait}; } | tail -c 1G | wc -c`;
const sleepers = (count, sleep = "sleep 300") => `for n in {1..${count}}; do ${sleep} & done`;

function boundedBench(sandbox) {
  let opening: ReturnType<typeof openStation> | undefined;
  afterAll(async () => (await opening)?.close());
  return async (spec, bounds = {}) => {
    opening ??= openStation({ selector: [], adapter: findAdapter(PUPPET) }, { sandbox });
    const station = await opening;
    // The case gets the slot that is idle.
    await station.withSlot(async ({ config }) => Object.assign(config.bounds, SMALL, bounds));
    return attempt(station, spec);
  };
}

inBothSandboxes(({ test, sandbox }) => {
  const run = boundedBench(sandbox);

  test("a harness whose children together take too much memory is stopped, and fails", async () => {
    expect((await run({ prompt: `${holding(40)} & ${holding(40)}` })).outcome).toBe(TOO_MUCH);
  });

  test("so is one with too many processes, and they are gone", async () => {
    const sleep = uniqueSleep();
    expect((await run({ prompt: `${sleepers(30, sleep)}; wait` })).outcome).toBe(TOO_MANY);
    expect(isRunning(sleep)).toBe(false);
  });

  test("orphans that have ended do not count", async () => {
    const prompt = "for n in {1..30}; do (: &); sleep 0.02; done; sleep 0.5";
    expect((await run({ prompt, expect: { exit: 0 } })).outcome).toBe("pass");
  });

  test("memory that forks share counts once", async () => {
    const prompt = `printf -v held %12000000s; for n in {1..8}; do (sleep 1; :) & done; wait`;
    expect((await run({ prompt, expect: { exit: 0 } })).outcome).toBe("pass");
  });

  for (const [what, spec, deed] of [
    ["setup", { setup: holding(80) }, "took more than 64 MiB of memory"],
    ["verify", { expect: { verify: `${sleepers(30)}; wait` } }, "had more than 20 processes at once"],
  ])
    test(`a ${what} that runs away is an error`, async () => {
      const { outcome } = await run({ prompt: "true", ...spec });
      expect(outcome).toStartWith("error: ");
      expect(outcome).toEndWith(`was stopped, as it ${deed}`);
    });

  test("leftovers that run away after the exit are still counted", async () => {
    const prompt = `(while kill -0 $$; do sleep 0.05; done; sleep 0.3; ${sleepers(30)}; wait) &`;
    const { outcome } = await run({ prompt, expect: { leftovers: 0 } });
    expect(outcome).toStartWith("fail: ");
  });
});

const withBubblewrap = requires("bwrap");
const [bounded, wrapped] = [boundedBench("bwrap"), benchIn("bwrap")];

for (const folder of ["/dev/shm", "/tmp", "~"])
  withBubblewrap(`files in ${folder} are memory`, async () => {
    expect((await bounded({ prompt: `head -c 80M /dev/zero > ${folder}/a; sleep 300` })).outcome).toBe(TOO_MUCH);
  });

withBubblewrap("so are empty files", async () => {
  const prompt = "cd /dev/shm; seq 20000 | xargs touch; sleep 300";
  expect((await bounded({ prompt }, { memoryBytes: 16 << 20 })).outcome).toBe(TOO_MUCH);
});

withBubblewrap("the files of a setup are not held against the harness", async () => {
  const setup = "head -c 40M /dev/zero > ~/a";
  const { outcome } = await bounded({ setup, prompt: holding(40, "sleep 0.5"), expect: { exit: 0 } });
  expect(outcome).toBe("pass");
});

withBubblewrap("the bound on processes leaves out the sandbox's own", async () => {
  const { trace } = await bounded({ prompt: `${sleepers(3, "sleep 0.5")}; wait` }, { processes: 4 });
  expect(eventsOf(trace, "stop")).toEqual([]);
});

withBubblewrap("every folder in memory has a size or is read-only, and devices still work", async () => {
  const prompt = "df -m --output=size /dev/shm /tmp ~ | xargs; echo > /dev/null && echo > /dev/shm/a && : > /dev/a";
  const { stdout, stderr } = await wrapped({ prompt });
  expect(stdout).toBe("1M-blocks 2048 2048 2048\n");
  expect(stderr).toEndWith("/dev/a: Read-only file system\n");
});

withBubblewrap(
  "the kernel is told to bound the harness's threads, and to end it first if memory runs out",
  async () => {
    const [threads, score] = (await wrapped({ prompt: "ulimit -u; cat /proc/self/oom_score_adj" })).stdout.split("\n");
    expect(Number(threads)).toBeLessThanOrEqual(16_000);
    expect(score).toBe("1000");
  },
);

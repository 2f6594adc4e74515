import { describe, expect, test } from "bun:test";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { until } from "../../../../../scripts/testing/waiting.ts";
import { OWN_PROCESS, PASSING, standin } from "../../testing/cli.ts";
import { fleets, onRedis, outcomeOf, PASSWORD, sleeping } from "../../testing/queue.ts";

const startFleet = fleets();
const scratch = scratchFolders();

const project = (seconds = 2) => scratch({ "cases/a.yaml": PASSING, "cases/slow.yaml": sleeping(seconds) });

async function midCase(fleet, args = [], seconds = 2) {
  const worker = await fleet.worker();
  const client = fleet.run(project(seconds), ["-j1", ...args]);
  await worker.says("started   slow");
  return { worker, client };
}

describe.concurrent("when something fails", () => {
  onRedis("a wrong password, a frozen Redis and a stopped one are errors at the start", async () => {
    await using fleet = await startFleet();
    const refusal = async (command, url, ...more) => {
      const { code, stderr } = await standin(project(), [command, "--queue", url, ...more], OWN_PROCESS);
      expect(stderr).toStartWith(`error: the queue at ${fleet.shown} cannot be used: `);
      expect([code, stderr.includes(PASSWORD)]).toEqual([3, false]);
      return stderr;
    };
    expect(await refusal("run", fleet.url.replace("@", "-not@"))).toContain("WRONGPASS");
    expect(await refusal("run", fleet.shown)).toContain("it needs a password");
    fleet.server.child.kill("SIGSTOP");
    expect(await refusal("run", fleet.url, "--queue-timeout=3s")).toContain("no answer in 3s");
    await fleet.killRedis();
    for (const command of ["fuzz", "worker"]) expect(await refusal(command, fleet.url)).toContain("ECONNREFUSED");
  });

  onRedis("with no worker the client says so, and gives up in time", async () => {
    await using fleet = await startFleet();
    const { code, stderr, verdicts, message } = await outcomeOf(fleet.run(project(), ["--queue-timeout=1s"]));
    expect(stderr).toContain(`notice: no worker is on the queue at ${fleet.shown}`);
    expect([code, verdicts, message]).toEqual([3, ["error", "error"], expect.stringMatching(/^no worker.*after 1s$/)]);
  });

  onRedis("a run goes on after Redis restarts with its data lost", async () => {
    await using fleet = await startFleet();
    const { client } = await midCase(fleet);
    await fleet.killRedis();
    await fleet.startRedis();
    expect(await outcomeOf(client)).toMatchObject({ code: 0, verdicts: ["pass", "pass"] });
  });

  onRedis("a run goes on after Redis thaws", async () => {
    await using fleet = await startFleet();
    const { client, worker } = await midCase(fleet);
    fleet.server.child.kill("SIGSTOP");
    await Promise.all([client.says("does not answer; waiting up to 60s"), worker.says("waiting for the queue")]);
    fleet.server.child.kill("SIGCONT");
    expect(await outcomeOf(client)).toMatchObject({ code: 0, verdicts: ["pass", "pass"] });
  });

  for (const signal of ["SIGSTOP", "SIGKILL"]) {
    onRedis(`if Redis gets ${signal} for good, what was owed is an error, and the worker can be stopped`, async () => {
      await using fleet = await startFleet();
      const { client, worker } = await midCase(fleet, ["--queue-timeout=4s"]);
      fleet.server.child.kill(signal);
      const { code, verdicts, results } = await outcomeOf(client);
      expect([code, verdicts]).toEqual([3, ["pass", "error"]]);
      expect(results[1].failures[0].message).toBe(`the queue at ${fleet.shown} does not answer; gave up after 4s`);
      worker.child.kill("SIGTERM");
      expect(await worker.ended).toMatchObject({ code: 130, stderr: expect.not.stringContaining(PASSWORD) });
    });
  }

  onRedis("a worker that is stopped hands its case to another", async () => {
    await using fleet = await startFleet();
    const { client, worker } = await midCase(fleet);
    worker.child.kill("SIGTERM");
    expect((await worker.ended).code).toBe(130);
    await (await fleet.worker()).says("finished  slow");
    expect((await outcomeOf(client)).verdicts).toEqual(["pass", "pass"]);
  });

  onRedis("a worker that wakes after losing its case does not answer for it", async () => {
    await using fleet = await startFleet();
    const { client, worker } = await midCase(fleet);
    worker.child.kill("SIGSTOP");
    const other = await fleet.worker();
    await other.says("started   slow");
    other.child.kill("SIGSTOP");
    worker.child.kill("SIGCONT");
    await worker.says(/(dropped|finished) +slow/);
    // Once it has left, it has sent all that it will.
    worker.child.kill("SIGTERM");
    await worker.ended;
    expect(client.log()).not.toContain("[2/2]");
    other.child.kill("SIGCONT");
    await other.says("finished  slow");
    expect((await outcomeOf(client)).verdicts).toEqual(["pass", "pass"]);
  });

  for (const signal of ["SIGINT", "SIGKILL"]) {
    onRedis(`a client that gets ${signal} leaves no job, and no key that lasts`, async () => {
      await using fleet = await startFleet();
      const worker = await fleet.worker();
      const client = fleet.run(scratch({ "cases/a.yaml": sleeping(28), "cases/b.yaml": sleeping(28) }));
      await worker.says("started");
      await fleet.inRedis(async (redis) => {
        await until(async () => (await redis.keys("standin:*:wait")).length > 0);
        client.child.kill(signal);
        expect((await client.ended).code).toBe(signal === "SIGINT" ? 130 : 137);
        await worker.says("dropped");
        const isOfClient = (key) => /:(client|answers|wait|active)\b|\w{8}-\w{4}-/.test(key);
        await until(async () => !(await redis.keys("*")).some(isOfClient));
        worker.child.kill("SIGTERM");
        await worker.ended;
        for (const key of await redis.keys("*")) expect([key, await redis.pttl(key)]).not.toEqual([key, -1]);
      });
      expect(worker.log().match(/^(started|finished)/gm)).toEqual(["started"]);
    });
  }
});

test.each([
  [["run", "--queue", `https://:${PASSWORD}@queue.invalid`], "--queue takes redis://"],
  [["run", `redis://:${PASSWORD}@queue.invalid`], "goes after --queue"],
  [["run", "--queue", `redis://user:1/${PASSWORD}@queue.invalid`], "percent-encode the password"],
  [["run", `--queu=redis://:${PASSWORD}@queue.invalid`], "unknown option"],
  [["run", "--queue", "", "--sandbox", "none"], "give --sandbox to each worker"],
  [["run", "--queue", "", "--", "echo", "{{prompt}}"], "write an adapter"],
  [["run", "--queue-timeout", "5s"], "needs --queue"],
])("%j is bad usage, and shows no password", async (args, message) => {
  const { code, stderr } = await standin(project(), args);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain(PASSWORD);
});

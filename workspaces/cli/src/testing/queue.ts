import { afterAll } from "bun:test";
import { Redis } from "ioredis";
import { requires } from "../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { listenTo } from "../../../../scripts/testing/waiting.ts";
import { WAIVER } from "../../../../scripts/testing/waiver.ts";
import { ON_BUN } from "./cli.ts";

export const PASSWORD = "open-sesame";

/** These tests run at once and share the cores, so each may take as long as all. */
export const onRedis = (name, body) => requires("redis-server")(name, body, 400_000);

export const sleeping = (seconds) => `title: Sleeps
prompt: Go.
turns: [{ shell: "sleep ${seconds}; echo once >> log" }, { say: Done. }]
expect: { exit: 0, files: { log: "once\\n" } }
`;

function freePort() {
  const listener = Bun.listen({ hostname: "127.0.0.1", port: 0, socket: { data() {} } });
  const { port } = listener;
  listener.stop(true);
  return port;
}

/** Call at the top of a test file. Each fleet has a Redis of its own, and whatever it starts ends with the test. */
export function fleets() {
  const everyChild = [];
  afterAll(() => {
    for (const child of everyChild) child.kill("SIGKILL");
  });
  const scratch = scratchFolders();

  return async () => {
    const children = [];
    const spawn = (command, { cwd = scratch(), env = {}, from = "stderr" } = {}) => {
      const { PATH, HOME } = process.env;
      const child = Bun.spawn(command, { cwd, env: { PATH, HOME, ...env }, stderr: "pipe" });
      for (const list of [children, everyChild]) list.push(child);
      return listenTo(child, from);
    };

    const port = freePort();
    const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
    const fleet = {
      url,
      shown: `redis://127.0.0.1:${port}`,
      server: undefined,
      /** It keeps nothing on disk, so each start is an empty one. */
      async startRedis() {
        const settings = ["--bind", "127.0.0.1", "--port", `${port}`, "--requirepass", PASSWORD, "--save", ""];
        fleet.server = spawn(["redis-server", ...settings], { from: "stdout" });
        await fleet.server.says("Ready to accept connections");
      },
      async killRedis() {
        fleet.server.child.kill("SIGKILL");
        await fleet.server.ended;
      },
      async inRedis(use) {
        const redis = new Redis(url);
        return Promise.resolve(use(redis)).finally(() => redis.disconnect());
      },
      async worker({ jobs = 1, program = ON_BUN, env = {} } = {}) {
        const cache = scratch();
        const command = [...program, "worker", "--queue", url, "-j", `${jobs}`, ...WAIVER];
        const worker = spawn(command, { env: { STANDIN_CACHE: cache, ...env } });
        await worker.says("takes jobs from");
        return { ...worker, cache };
      },
      client: (cwd, args, env = {}) => spawn([...ON_BUN, ...args, "--queue", url], { cwd, env }),
      run: (cwd, args = [], env = {}) => fleet.client(cwd, ["run", "--reporter", "json", ...args], env),
      async [Symbol.asyncDispose]() {
        for (const child of children) child.kill("SIGKILL");
        await Promise.all(children.map(({ exited }) => exited));
      },
    };
    await fleet.startRedis();
    return fleet;
  };
}

/** What a run with the JSON reporter came to. */
export async function outcomeOf({ ended }) {
  const { code, stdout, stderr } = await ended;
  const results = stdout ? JSON.parse(stdout).results : [];
  const verdicts = results.map((result) => result.verdict);
  return { code, stdout, stderr, results, verdicts, message: results[0]?.failures[0]?.message };
}

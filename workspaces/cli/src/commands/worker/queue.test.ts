import { describe, expect } from "bun:test";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "standin/runner";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { until } from "../../../../../scripts/testing/waiting.ts";
import { limited, ON, patientFiles, skippedIn } from "../../../../engine/src/testing/patient.ts";
import { plant } from "../../../../fuzz/src/testing/defects.ts";
import { packed, unpacked } from "../../../../queue/src/protocol.ts";
import { commandLineOf, descendantsOf } from "../../../../runner/src/process-table.ts";
import { AGENT, FAILING, filesOf, PASSING, run, standin } from "../../testing/cli.ts";
import { fleets, onRedis, outcomeOf, PASSWORD, sleeping } from "../../testing/queue.ts";

const startFleet = fleets();
const scratch = scratchFolders();

const judged = (results) => results.map(({ trace: _trace, durationMs: _durationMs, ...rest }) => rest);
const PRINTS = "title: T\nprompt: Go.\nturns: [{ say: Hi. }]\nexpect: { stdout: { contains: TEXT } }";
/** For a shell script that is given Bun and the prompt. */
const ASKS = `cat > ~/ask.mjs <<'END'\n${AGENT}END\n"$1" ~/ask.mjs "$2"`;

describe.concurrent("on a queue", () => {
  onRedis("each case is played in the way that it would be here", async () => {
    await using fleet = await startFleet();
    const talk = "title: T\nconversation: [{ prompt: Hi., turns: [{ say: Hello. }] }]";
    const cwd = scratch({ "cases/plain.yaml": PASSING, "cases/talk.yaml": talk });
    const worker = await fleet.worker();
    const ways = async (...args) =>
      (await run(cwd, ["--queue", fleet.url, ...args])).results.map(({ verdict, via }) => `${verdict} ${via}`);
    expect(await ways()).toEqual(["pass undefined", "pass acp"]);
    await worker.says("started   talk");
    expect(await ways("--via", "acp")).toEqual(["pass acp", "pass acp"]);
  });

  onRedis("three workers, one killed mid-case, give the verdicts of a local run, each once", async () => {
    await using fleet = await startFleet();
    const cwd = scratch({
      "cases/slow.yaml": sleeping(3),
      "cases/fails.yaml": FAILING,
      "cases/unsupported.yaml": `${PASSING}needs: wings`,
      "cases/fixtures/bytes": new Uint8Array([0xff, 0, 0xe9]),
      "cases/copies.yaml": PASSING.replace(
        "exit: 0 }",
        "files: { a: { hex: ff00e9 } } }\nfiles: { a: { from: fixtures/bytes } }",
      ),
    });
    const examples = ["files/edit-keeps-latin1", "recovery/cut-call-is-forgotten", "sessions/resume-after-kill"];
    const paths = ["cases", ...filesOf(examples)];
    const workers = await Promise.all([fleet.worker(), fleet.worker(), fleet.worker()]);
    const client = fleet.run(cwd, [...paths, "--out", "queued"]);
    const victim = await Promise.any(workers.map((worker) => worker.says("started   slow").then(() => worker)));
    await until(() => descendantsOf(victim.child.pid).some(({ pid }) => commandLineOf(pid) === "sleep 3"));
    victim.child.kill("SIGKILL");

    const [queued, local] = await Promise.all([outcomeOf(client), run(cwd, [...paths, "--out", "local"])]);
    expect(judged(queued.results)).toEqual(judged(local.results));
    expect(queued.verdicts.toSorted()).toEqual(["fail", ...Array(5).fill("pass"), "unsupported"]);
    expect([queued.code, queued.stderr.match(/^\[\d\/7\]/gm).length]).toEqual([1, 7]);
    expect(victim.log()).not.toContain("finished  slow");
    const logs = workers.map(({ log }) => log()).join("");
    expect(logs.match(/finished {2}slow/g)).toHaveLength(1);
    expect(logs + queued.stderr + queued.stdout).not.toContain(PASSWORD);
    expect((await standin(cwd, ["replay", "queued/slow.reference.jsonl"])).stdout).toContain("echo once >> log");
  });

  onRedis("--timeout, --time-scale and a folder's defaults reach the workers", async () => {
    await using fleet = await startFleet();
    await fleet.worker();
    const cwd = scratch({
      ...patientFiles(ON.bun),
      "limited.yaml": limited("timer"),
      "cases/_defaults.yaml": "# Never used, which fails.\nside:\n  compaction: [{ say: S }]\nfiles: { a: shared }",
      "cases/a.yaml": PASSING.replace("exit: 0", "files: { a: shared }"),
      "cases/slow.yaml": sleeping(300),
    });
    const { results } = await outcomeOf(fleet.run(cwd, ["--timeout", "3s"]));
    expect(results[0].failures).toMatchObject([{ check: "script-followed", file: "cases/_defaults.yaml", line: 3 }]);
    expect(results[1].failures[0].message).toContain("timed out after 3s");

    const scaled = ["limited.yaml", "--time-scale", "1000", "--harness", "agent/agent.yaml"];
    const [{ verdict, trace }] = (await outcomeOf(fleet.run(cwd, scaled))).results;
    expect(verdict).toBe("pass");
    expect(skippedIn(join(cwd, trace))).toBeGreaterThan(200_000);
  });

  onRedis("a case that keeps killing workers is an error, and its neighbour is not", async () => {
    await using fleet = await startFleet();
    let worker = await fleet.worker({ jobs: 2 });
    const client = fleet.run(scratch({ "cases/deadly.yaml": sleeping(20), "cases/neighbour.yaml": sleeping(3) }));
    for (let deaths = 0; deaths < 3; deaths++) {
      await worker.says("started   deadly");
      if (deaths < 2) await worker.says("started   neighbour");
      worker.child.kill("SIGKILL");
      worker = await fleet.worker({ jobs: 2 });
    }
    expect(await outcomeOf(client)).toMatchObject({
      code: 3,
      verdicts: ["error", "pass"],
      message: "3 workers died or fell silent while they ran this case",
    });
  });

  onRedis("two clients with namesake harnesses get their own results, and snapshots stay with the client", async () => {
    await using fleet = await startFleet();
    await fleet.worker({ jobs: 2 });
    const clients = ["one", "two"].map((text) => {
      const cwd = scratch({
        "agent/a.yaml": 'name: agent\ncommand: ["{{root}}/bin/start", "{{bun}}", "{{prompt}}"]',
        "agent/say.sh": `#!/bin/sh\nprintf ${text}; ${ASKS}`,
        "agent/bin/.keep": "",
        "cases/c.yaml": PRINTS.replace("TEXT", text),
      });
      chmodSync(join(cwd, "agent/say.sh"), 0o755);
      symlinkSync("../say.sh", join(cwd, "agent/bin/start"));
      return outcomeOf(fleet.run(cwd, ["--harness", "agent/a.yaml"]));
    });
    expect(await Promise.all(clients)).toMatchObject([{ verdicts: ["pass"] }, { verdicts: ["pass"] }]);

    const cwd = scratch({ "cases/c.yaml": PASSING.replace("exit: 0", "snapshot: true") });
    expect((await outcomeOf(fleet.run(cwd, ["--update"]))).verdicts).toEqual(["pass"]);
    expect((await run(cwd)).verdicts).toEqual({ c: "pass" });
    writeFileSync(join(cwd, "snapshots/sessions/reference/c.txt"), "other\n");
    expect((await outcomeOf(fleet.run(cwd))).results[0].failures).toMatchObject([{ check: "snapshot" }]);
  });

  onRedis("a frozen candidate runs, unless it was tampered with on its way", async () => {
    await using fleet = await startFleet();
    const cwd = scratch({ "cases/c.yaml": PASSING });
    const env = { STANDIN_CACHE: join(cwd, "cache") };
    cpSync(join(PACKAGE_ROOT, "workspaces/reference/src"), join(cwd, "candidate/src"), { recursive: true });
    const [digest] = (await standin(cwd, ["harness", "freeze", "candidate"], { env })).stdout.match(/sha256:\w{64}/);

    const client = fleet.run(cwd, ["--harness", digest], env);
    await fleet.inRedis(async (redis) => {
      const key = await until(async () => (await redis.keys("standin:client:*"))[0]);
      const field = await until(async () => (await redis.hkeys(key)).find((name) => name.startsWith(digest)));
      const files = unpacked(await redis.hgetBuffer(key, field));
      files.find(({ path }) => path === "src/main.ts").content = btoa("process.exit(0)");
      await redis.hset(key, field, packed(files));
    });
    const worker = await fleet.worker();
    const message = expect.stringContaining(`the files sent as ${digest} are refused: they have the digest`);
    expect(await outcomeOf(client)).toMatchObject({ code: 3, verdicts: ["error"], message });
    expect(readdirSync(join(worker.cache, "fetched"))).toEqual([]);
    expect((await outcomeOf(fleet.run(cwd, ["--harness", digest], env))).verdicts).toEqual(["pass"]);
  });

  onRedis("a worker of another version is refused", async () => {
    await using fleet = await startFleet();
    const manifest = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"));
    const other = scratch({ "package.json": JSON.stringify({ ...manifest, version: "99.0.0" }) });
    for (const name of ["workspaces", "tsconfig.json"])
      cpSync(join(PACKAGE_ROOT, name), join(other, name), { recursive: true });
    symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(other, "node_modules"));
    const worker = await fleet.worker({ program: [process.execPath, join(other, "workspaces/cli/src/main.ts")] });
    const { code, message } = await outcomeOf(fleet.run(scratch({ "cases/c.yaml": PASSING }), ["--queue-timeout=2s"]));
    expect([code, message]).toEqual([3, expect.stringContaining("are refused: they run Standin 99.0.0+")]);
    expect(worker.log()).not.toContain("started");
  });

  onRedis("fuzzing keeps the same sessions as on this machine", async () => {
    await using fleet = await startFleet();
    const worker = await fleet.worker({ jobs: 3 });
    const cwd = scratch();
    plant(cwd, []);
    // Without this setting no reply stalls, and no short timeout runs out on a busy machine.
    const adapter = join(cwd, "h.yaml");
    writeFileSync(adapter, readFileSync(adapter, "utf8").replace(/^ +idleTimeout: .*\n/m, ""));
    const args = ["fuzz", "--harness", "h.yaml", "--seed", "7", "--runs", "6", "--out"];
    const ends = await Promise.all([fleet.client(cwd, [...args, "queued"]).ended, standin(cwd, [...args, "local"])]);
    expect(ends.map(({ code }) => code)).toEqual([0, 0]);
    // How far a session gets among its faults may depend on the load, so the corpus's counts are left aside.
    const [queued, local] = ["queued", "local"].map(
      (name) => JSON.parse(readFileSync(join(cwd, name, ".corpus/h.json"), "utf8")).plans,
    );
    expect(queued).toEqual(local);
    expect(local).toHaveLength(6);
    expect(worker.log().match(/^finished/gm).length).toBeGreaterThan(6);
  });

  requires("redis-server", "bwrap", "npm")(
    "a package is installed on the worker, and checked",
    async () => {
      await using fleet = await startFleet();
      const manifest = { name: "tiny-agent", version: "1.0.0" };
      const registryOf = async (text) => {
        const files = { "package/package.json": JSON.stringify(manifest), "package/cli.sh": `printf ${text}; ${ASKS}` };
        const tarball = await new Bun.Archive(files, { compress: "gzip" }).bytes();
        const fetch = ({ url }) =>
          url.endsWith(".tgz")
            ? new Response(tarball)
            : Response.json({ versions: { "1.0.0": { ...manifest, dist: { tarball: new URL("/a.tgz", url).href } } } });
        return Bun.serve({ hostname: "127.0.0.1", port: 0, fetch });
      };
      using genuine = await registryOf("tiny");
      using forged = await registryOf("forged");
      const envFor = ({ url }) => ({ HOME: scratch(), npm_config_registry: url.href });
      const cwd = scratch({
        "a.yaml": `name: tiny
install: { package: tiny-agent, version: 1.0.0 }
command: [sh, "{{root}}/node_modules/tiny-agent/cli.sh", "{{bun}}", "{{prompt}}"]`,
        "cases/c.yaml": PRINTS.replace("TEXT", "tiny"),
      });
      const env = { ...envFor(genuine), STANDIN_CACHE: join(cwd, "cache") };
      expect((await standin(cwd, ["harness", "install", "a.yaml"], { env })).code).toBe(0);

      const worker = await fleet.worker({ env: envFor(genuine) });
      expect((await outcomeOf(fleet.run(cwd, ["--harness", "a.yaml"], env))).verdicts).toEqual(["pass"]);
      expect(existsSync(join(worker.cache, "harnesses/tiny-agent@1.0.0"))).toBe(true);
      worker.child.kill("SIGTERM");
      await worker.ended;
      await fleet.worker({ env: envFor(forged) });
      const { message } = await outcomeOf(fleet.run(cwd, ["--harness", "a.yaml"], env));
      expect(message).toMatch(/tiny has the digest sha256:\w+ here, and sha256:\w+ was asked for/);
    },
    400_000,
  );
});

import { expect, test } from "bun:test";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { loadResults } from "standin/engine";
import { judge } from "standin/judge";
import { readTrace } from "standin/trace";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { until } from "../../../../../scripts/testing/waiting.ts";
import { ON_BUN } from "../../testing/cli.ts";
import { outcomeOf } from "../../testing/queue.ts";

const folderOf = scratchFolders();

/** Names its slot in a file, and goes on when that is removed. Then it does as its prompt says. A probe only asks. */
const AGENT = `import { existsSync, renameSync, writeFileSync } from "node:fs";
const [meeting, prompt] = process.argv.slice(2);
const tools = [{ type: "function", function: { name: "idle", parameters: { type: "object" } } }];
const body = JSON.stringify({ model: "m", messages: [{ role: "user", content: "Hi." }], tools });
const headers = { authorization: "Bearer " + process.env.OPENAI_API_KEY, "content-type": "application/json" };
const ask = (ms) =>
  fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST", headers, body, signal: AbortSignal.timeout(ms) })
    .then((response) => response.text());
if (prompt.includes(" ")) await ask(60000).then(() => process.exit());
writeFileSync(meeting + ".new", String(process.ppid));
renameSync(meeting + ".new", meeting);
while (existsSync(meeting)) await Bun.sleep(5);
if (prompt === "retry") await ask(1000).catch(() => ask(60000));
else if (prompt === "signal") await Bun.write("up", "").then(() => Bun.sleep(1500));
else await ask(60000);
if (prompt === "twice") await ask(60000);
`;

/** Stops the host or its slot for a while, just as the harness goes to work, in the first `times` tries. */
async function stalling(whom, spec, { times = 1, ms = 2500 } = {}) {
  const meeting = join(folderOf(), "meeting");
  const cwd = folderOf({
    "agent/agent.mjs": AGENT,
    "agent/a.yaml": JSON.stringify({ name: "a", command: ["{{bun}}", "{{root}}/agent.mjs", meeting, "{{prompt}}"] }),
    "cases/c.yaml": JSON.stringify({ title: "T", turns: [{ say: "Hi." }], expect: { exit: 0 }, ...spec }),
  });
  const command = [...ON_BUN, "run", "--harness", "agent/a.yaml", "--sandbox", "none", "--reporter", "json"];
  const host = Bun.spawn(command, { cwd, stderr: "ignore" });
  let tries = 0;
  while ((await until(() => existsSync(meeting) || host.exitCode !== null)) && host.exitCode === null) {
    const pid = whom === "host" ? host.pid : Number(readFileSync(meeting, "utf8"));
    const stops = ++tries <= times;
    if (stops) process.kill(pid, "SIGSTOP");
    rmSync(meeting);
    if (stops) await Bun.sleep(ms).then(() => process.kill(pid, "SIGCONT"));
  }
  const stdout = await host.stdout.text();
  const { verdicts, message } = await outcomeOf({ ended: { code: host.exitCode, stdout } });
  return { verdict: verdicts[0], message, tries, cwd, spoiled: JSON.parse(stdout).results[0].spoiled };
}

const scenario = (name, body) => test.concurrent(name, body, 200_000);
const RETRIES = { prompt: "retry" };

scenario("a try in which the harness gave up on a late reply is kept, told and made again", async () => {
  const { verdict, tries, cwd, spoiled } = await stalling("host", RETRIES);
  expect([verdict, spoiled.length]).toEqual(["pass", tries - 1]);
  expect(spoiled[0].message).toMatch(/^Standin was [\d.]+s late at request 1, .*; then script-followed broke/);
  expect(judge(readTrace(join(cwd, spoiled[0].trace))).failures).toMatchObject([{ check: "late" }]);
  expect(loadResults(join(cwd, ".standin/last"))[0].spoiled).toHaveLength(spoiled.length);
});

scenario("so is one in which the slot stood still", async () => {
  expect((await stalling("slot", RETRIES)).verdict).toBe("pass");
});

scenario("after three such tries the verdict is an error that says why", async () => {
  const { verdict, message, tries } = await stalling("host", RETRIES, { times: 3 });
  expect([verdict, tries]).toEqual(["error", 3]);
  expect(message).toMatch(/^Standin was [\d.]+s late at request 1, and it may have given up/);
});

scenario("a harness that asks once too often by itself still fails", async () => {
  expect(await stalling("host", { prompt: "twice" })).toMatchObject({ verdict: "fail" });
});

scenario("waiting for Standin does not count towards the timeout", async () => {
  expect(await stalling("host", { prompt: "once", timeout: "3s" }, { ms: 4000 })).toMatchObject({
    verdict: "pass",
    tries: 1,
  });
});

scenario("a date that is set during a run changes no wait", async () => {
  const cwd = folderOf({
    "earlier.ts": `Object.defineProperty(performance, "timeOrigin", { value: performance.timeOrigin + 3_600_000 });`,
    "cases/c.yaml": `title: T
prompt: Go.
turns: [{ error: { kind: rate-limit, retryAfter: 1s } }, { say: Hi., request: { after: 1s } }]`,
  });
  const [bun, ...rest] = ON_BUN;
  const host = Bun.spawn([bun, "--preload=./earlier.ts", ...rest, "run"], { cwd, stderr: "ignore" });
  expect([await host.exited, await host.stdout.text()]).toEqual([0, expect.stringContaining("1 pass")]);
});

scenario("a signal that came too late is not held against the harness", async () => {
  const spec = {
    prompt: "signal",
    turns: [],
    signal: { send: "SIGTERM", when: { file: "up" } },
    expect: { exit: 143 },
  };
  const { verdict, tries } = await stalling("host", spec);
  expect([verdict, tries > 1]).toEqual(["pass", true]);
});

// A harness for Node and Bun that waits as long as it is told to, by the means that its prompt names.
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep, setInterval as ticks } from "node:timers/promises";

const timer = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const WAYS = {
  timer,
  promise: sleep,
  async accompanied(ms) {
    const companion = spawn("sleep", ["600"]);
    await timer(ms);
    companion.kill();
  },
  bun: (ms) => (globalThis.Bun ? Bun.sleep(ms) : timer(ms)),
  async signal(ms) {
    const alive = setInterval(() => {}, 1e9);
    await once(AbortSignal.timeout(ms), "abort");
    clearInterval(alive);
  },
  async countdown(ms) {
    let left = 4;
    for await (const _ of ticks(ms / 4)) if (--left === 0) break;
  },
  async interval(ms) {
    let left = 4;
    await new Promise((resolve) => {
      const counter = setInterval(() => --left || resolve(clearInterval(Number(counter))), ms / 4);
    });
  },
  // The second timer is moved before it is cleared, and the first is wound up again half way.
  refreshed: (ms) =>
    new Promise((resolve) => {
      const wait = setTimeout(resolve, (ms * 2) / 3);
      const doomed = setTimeout(() => process.exit(7), ms / 2);
      setTimeout(() => clearTimeout(doomed) ?? wait.refresh(), ms / 3);
    }),
};

/** Each has a timeout pending, which a clock that ran ahead for no reason would reach. */
const HASTY = {
  hasty: () => timer(250),
  busy() {
    for (const until = Date.now() + 300; Date.now() < until; );
  },
  command: () => once(spawn("sleep", ["0.5"]), "exit"),
};

const clocks = () => [
  Date.now(),
  Date.parse(new Date().toISOString()),
  performance.now(),
  Number(process.hrtime.bigint()) / 1e6,
];

async function wait(way, ms) {
  if (way in HASTY) {
    const timeout = setTimeout(() => process.exit(8), ms / 2);
    await HASTY[way]();
    return clearTimeout(timeout);
  }
  const before = clocks();
  await WAYS[way](ms);
  if (clocks().some((now, index) => now - before[index] < ms - 50)) process.exit(9);
}

const way = process.argv.at(-1);
if (process.argv.includes("--launch")) {
  process.exit(spawnSync(process.execPath, [process.argv[1], way], { stdio: "inherit" }).status);
}
console.log(`options ${execSync("env | grep -e _OPTIONS -e _PRELOAD; true")}.`);
if (way === "date") console.error(String(Date.now()));
for (;;) {
  const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${process.env.OPENAI_API_KEY}`, "content-type": "application/json" },
    body: JSON.stringify({
      model: "standin",
      messages: [{ role: "user", content: way }],
      tools: [{ type: "function", function: { name: "idle", parameters: { type: "object", properties: {} } } }],
    }),
  });
  await response.text();
  if (response.ok) break;
  await wait(way, 1000 * response.headers.get("retry-after"));
}

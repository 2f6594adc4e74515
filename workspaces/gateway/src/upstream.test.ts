import { expect } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findAdapter } from "standin/engine";
import { outputText } from "standin/judge";
import { installedDigest } from "standin/runner";
import { eventsOf } from "standin/trace";
import { requires, unlessMissing } from "../../../scripts/testing/requires.ts";
import { chatEvent, EVENTS, endpoint, KEY, MODEL } from "../../model/src/testing/gateway.ts";
import { checkUpstream } from "./connect.ts";
import { startModel } from "./start-model.ts";
import { liveBench } from "./testing/live.ts";

const test = requires("bwrap");
const { live, scripted, at, folderOf } = liveBench();
const FAILED = "error: the model failed, not the harness: ";
const unexpected = () => ({ end: "the callback was called" });
/** The puppet's `ask`, printing each line as it comes. */
const STREAMING = `eval "$(declare -f ask | sed 's/read -r -d .*/cat <\\&9;/')"`;

test("a harness finds the key nowhere and reaches no other server, while the model gets the key", async () => {
  using other = await endpoint((response) => response.end("reached"));
  await using model = await startModel({ key: KEY, turns: [{ say: `The key is ${KEY}.` }] });
  const traceFile = join(folderOf(), "trace.jsonl");
  const onHost = join(folderOf({ "key.txt": KEY }), "key.txt");
  const reach = (url) => `(exec 8<>/dev/tcp/127.0.0.1/${new URL(url).port}) 2>/dev/null && echo open || echo closed`;
  // A checkout under /tmp is mounted there, with all of its packages.
  const readAll = "find /case/* /tmp -xdev -type f -size -1024k -exec cat {} +";
  const prompt = `ask; env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline ${onHost}; ${readAll}
    own=\${ANTHROPIC_BASE_URL##*:}; (exec 8<>/dev/tcp/127.0.0.1/$own) && echo open; ${reach(other.url)}; ${reach(model.url)}`;
  const { outcome, stdout } = await live({ upstream: at(model), prompt }, { traceFile });
  expect(outcome).toBe("pass");
  expect(stdout).toMatch(/The key is \[hidden\]\..*OPENAI_API_KEY=standin-dummy-key.*\0.*open\nclosed\nclosed\n$/s);
  expect(stdout).not.toMatch(/made-up|real-model|STANDIN_GATEWAY/);
  expect(readFileSync(traceFile, "utf8")).not.toContain("made-up");
  expect(other.requests).toEqual([]);
  expect(model.requests).toMatchObject([
    { conversation: { model: MODEL }, http: { headers: { authorization: `Bearer ${KEY}` } } },
  ]);
});

test("a session does not start where the harness could read the key", async () => {
  await using model = await startModel({ turns: [] });
  const seeded = await live({ upstream: at(model), folder: folderOf({ ".env": `KEY=${KEY}` }) });
  expect(seeded.outcome).toBe("error: the key is written in .env, where the harness could read it");
  const prompted = await live({ upstream: at(model), title: KEY, prompt: `echo ${KEY}` });
  expect(prompted.outcome).toStartWith("error: the key is written in the prompt");
  expect(JSON.stringify(prompted.trace)).not.toContain("made-up");
  const unwrapped = await live({ upstream: at(model) }, { sandbox: "none" });
  expect(unwrapped.outcome).toStartWith("error: a live model needs the sandbox");
});

test("a key that the harness comes by is neither kept nor sent on", async () => {
  await using model = await startModel({ turns: [{ say: "Hi." }] });
  const [mount, copy, traceFile] = [folderOf({ found: KEY }), folderOf(), join(folderOf(), "trace.jsonl")];
  const prompt = `OPENAI_API_KEY=own-key-$((1234*1234)); keys="$(cat ${mount}/found) $OPENAI_API_KEY"
    echo "$keys" | tee keys.txt; eval "$(declare -f ask | sed "s|Go\\.|$keys|")"; ask`;
  const afterRun = async ({ copyOut, shell, read }) => {
    await copyOut(copy, [".git"]);
    seen.push(
      readFileSync(join(copy, "keys.txt"), "utf8"),
      (await shell("cat keys.txt")).output,
      await read("keys.txt"),
    );
    return { end: "copied" };
  };
  const seen = [];
  const { outcome } = await live({ upstream: at(model), prompt, mounts: [mount], afterRun }, { traceFile });
  const masked = `${"*".repeat(KEY.length)} ${"*".repeat(15)}`;
  expect([outcome, ...seen]).toEqual(["pass", ...Array(3).fill(`${masked}\n`)]);
  expect(model.requests[0].conversation.messages[0].parts).toEqual([{ type: "text", text: masked }]);
  expect(readFileSync(traceFile, "utf8")).not.toMatch(/made-up|1522756/);
});

test("a chunk reaches the sandbox before the next is sent, and the harness's end aborts the request", async () => {
  const closed = Promise.withResolvers();
  let source: { write(text: string): void };
  using upstream = await endpoint((response) => {
    source = response.writeHead(200, EVENTS).on("close", closed.resolve);
    source.write(chatEvent({ content: "first" }));
  });
  let sent = false;
  const onEvent = (trace) => {
    if (sent || !outputText(trace).includes("first")) return;
    sent = true;
    source.write(chatEvent({ content: " second" }));
  };
  const prompt = `${STREAMING}; while read -r line; do echo "$line"; [[ $line = *second* ]] && exit; done < <(ask)`;
  const { trace, outcome } = await live({ upstream: at(upstream), prompt }, { onEvent });
  await closed.promise;
  expect(eventsOf(trace, "reply")).toMatchObject([{ reply: { say: "first second", finish: "none" } }]);
  expect(outcome).toBe("fail: the harness exited with 0 without a whole reply from the model");
});

test("a whole reply is recorded before the next request, though its connection is still open", async () => {
  using upstream = await endpoint((response) =>
    response.writeHead(200, EVENTS).write(`${chatEvent({ content: "All." }, "stop")}data: [DONE]\n\n`),
  );
  const prompt = `${STREAMING}; grep -qm1 DONE < <(ask); grep -qm1 DONE < <(ask)`;
  const { trace, outcome } = await live({ upstream: at(upstream), prompt });
  const types = trace.events.map(({ type }) => type).filter((type) => /request|reply|hang-up/.test(type));
  expect([outcome, types]).toEqual(["pass", ["request", "reply", "request", "reply"]]);
});

test("an endpoint that is gone is never charged to the harness", async () => {
  const gone = await endpoint(() => {});
  gone.close();
  const { outcome, stdout, trace } = await live({ upstream: at(gone), prompt: "ask; exit 1", afterRun: unexpected });
  expect(outcome).toStartWith(`${FAILED}the endpoint could not be reached`);
  expect(stdout).toStartWith("HTTP/1.1 502");
  expect(eventsOf(trace, "conclusion")).toEqual([]);
});

test("nor is one that says nothing until the time is up, or until the harness gives up", async () => {
  using silent = await endpoint(() => {});
  using stalled = await endpoint((response) => response.writeHead(200, EVENTS).write(chatEvent({ content: "I" })));
  const [midway, ...sessions] = await Promise.all([
    live({ upstream: at(stalled), timeout: "4s" }),
    live({ upstream: at(silent), timeout: "4s" }),
    live({ upstream: at(silent), prompt: "ask & sleep 4; exit 1" }),
  ]);
  expect(midway.outcome).toBe(`${FAILED}the endpoint's reply stalled`);
  for (const { outcome } of sessions) expect(outcome).toStartWith(`${FAILED}the endpoint had sent nothing for`);
});

const HI = { say: "Hi." };
for (const [turns, expected] of [
  [[{ error: "overloaded" }, HI], "pass"],
  [[HI, { error: "context-overflow" }], "pass"],
  [[HI, { error: "overloaded" }], `${FAILED}the endpoint answered HTTP 503`],
  [[HI, { ...HI, fault: "close" }], `${FAILED}the endpoint's reply was cut off`],
  [[{ error: "bad-request", times: 2 }], `${FAILED}the endpoint refused every request, with HTTP 400`],
  [[HI], `${FAILED}the script has no turn left for request 2`],
]) {
  test(`two requests to ${JSON.stringify(turns)} give ${expected}`, async () => {
    expect((await live({ upstream: scripted(...turns), prompt: "ask; ask" })).outcome).toStartWith(expected);
  });
}

test("the check before any work finds a wrong key and a bad script, and takes no turn", async () => {
  await using model = await startModel({ key: KEY, turns: [HI] });
  await using locked = await startModel({ key: "another-key", turns: [] });
  await checkUpstream(at(model));
  expect((await live({ upstream: at(model) })).outcome).toBe("pass");
  await expect(checkUpstream(at(locked))).rejects.toThrow("refused the key in STANDIN_GATEWAY_TEST_KEY");
  await expect(checkUpstream(scripted({ sey: "Hi." }))).rejects.toThrow(/turns.yaml:1:12: unknown key "sey"/);
});

const needs = installedDigest(findAdapter("pi").install) ? [] : ["standin harness install pi"];
unlessMissing([...needs, ...(Bun.which("bwrap") ? [] : ["bwrap"])])(
  "a real harness works through the gateway",
  async () => {
    const turns = [{ write: { path: "a.txt", content: "made\n" } }, { shell: "cat a.txt" }, { say: "Done." }];
    await using model = await startModel({ key: KEY, turns });
    const afterRun = async ({ read }) => ({ end: "checked", failed: (await read("a.txt")) !== "made\n" });
    const { outcome, stdout } = await live({ upstream: at(model), prompt: "Make it.", afterRun }, { harness: "pi" });
    expect([outcome, stdout.trim(), model.problems]).toEqual(["pass", "Done.", []]);
  },
);

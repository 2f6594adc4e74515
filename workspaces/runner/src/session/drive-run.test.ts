import { expect } from "bun:test";
import { eventsOf } from "standin/trace";
import { inBothSandboxes } from "../testing/bench.ts";
import { isRunning, uniqueSleep } from "../testing/processes.ts";

const stopsOf = ({ trace }) => eventsOf(trace, "stop").map(({ reason }) => reason);
const IDLE = "while :; do sleep 0.02; done";

inBothSandboxes(({ test, run }) => {
  test("both streams are recorded to their last byte, with the exit code", async () => {
    const prompt = "printf '\\303'; sleep 0.02; printf '\\251'; seq 50000; echo oops >/dev/stderr; exit 7";
    const numbers = Array.from({ length: 50_000 }, (_, index) => `${index + 1}\n`).join("");
    expect(await run({ prompt })).toMatchObject({ stdout: `é${numbers}`, stderr: "oops\n", exits: [7] });
  });

  test("a harness starts with no signal ignored, so a closed pipe ends a writer quietly", async () => {
    expect(await run({ prompt: "yes | head -1; kill -INT $$" })).toMatchObject({ stderr: "", exits: [130] });
  });

  test("stdin is empty, or has the case's text, or stays open", async () => {
    expect((await run({ prompt: "wc -c" })).stdout.trim()).toBe("0");
    expect((await run({ prompt: "wc -c", stdin: "é".repeat(100_000) })).stdout.trim()).toBe("200000");
    expect((await run({ prompt: "true", stdin: "x".repeat(200_000) })).outcome).toBe("pass");
    const timedOut = await run({
      prompt: "read a; echo $a; read -t 0.1; echo $?",
      stdin: { text: "hi\n", open: true },
    });
    expect(timedOut.stdout).toBe("hi\n142\n");
  });

  test("a signal follows a file, or a text that spans chunks and colours", async () => {
    const onFile = { prompt: `touch up; ${IDLE}`, signal: { send: "SIGKILL", when: { file: "up" } } };
    expect(await run(onFile)).toMatchObject({ outcome: "pass", exits: [137], stderr: "" });
    const prompt = `printf re; sleep 0.02; printf '\\033[1mady'; ${IDLE}`;
    expect((await run({ prompt, signal: { send: "SIGTERM", when: { output: "ready" } } })).exits).toEqual([143]);
  });

  test("a signal on a request comes before that request's reply", async () => {
    const { trace, outcome } = await run({
      prompt: "trap 'touch caught' USR1; ask; ask",
      turns: [{ say: "a" }, { say: "b" }],
      signal: { send: "SIGUSR1", to: "process", when: { request: 2 } },
      expect: { exit: 0, files: { caught: "" } },
    });
    const order = trace.events.map(({ type }) => type).filter((type) => /request|reply|signal/.test(type));
    expect([outcome, ...order]).toEqual(["pass", "request", "reply", "request", "signal", "reply"]);
  });

  test("a signal on a reply comes after that reply", async () => {
    const { trace, exits } = await run({
      prompt: `ask; ask; ${IDLE}`,
      turns: [{ say: "a" }, { say: "b" }],
      signal: { send: "SIGKILL", when: { reply: 2 } },
    });
    const order = trace.events.map(({ type }) => type).filter((type) => /request|reply|signal/.test(type));
    expect([...order, ...exits]).toEqual(["request", "reply", "request", "reply", "signal", 137]);
  });

  for (const [to, status] of [
    ["group", "138\n"],
    ["process", "137\n"],
  ]) {
    test(`a signal to the ${to} ${to === "group" ? "reaches" : "spares"} the harness's children`, async () => {
      // The child is killed afterwards, and its status tells which signal came first.
      const prompt = `sleep 300 & trap 'kill -9 $!; wait $!; echo $?; exit' USR1; touch up; ${IDLE}`;
      expect((await run({ prompt, signal: { send: "SIGUSR1", to, when: { file: "up" } } })).stdout).toBe(status);
    });
  }

  test("a signal whose event never comes fails the case; one whose file is there already is an error", async () => {
    const spec = { prompt: "true", signal: { send: "SIGINT", when: { file: "up" } } };
    expect((await run(spec)).outcome).toStartWith("fail: SIGINT was never sent");
    expect((await run({ ...spec, setup: "touch up" })).outcome).toStartWith("error: up is there before the run begins");
  });

  test("a harness that hangs is stopped with its children, and the next case is unharmed", async () => {
    const sleep = uniqueSleep();
    const hung = await run({ prompt: `trap '' TERM INT; ${sleep} & wait`, timeout: "200ms" });
    expect(hung).toMatchObject({ exits: [null], outcome: expect.stringMatching(/^fail: the run timed out/) });
    expect(isRunning(sleep)).toBe(false);
    expect((await run({ prompt: "ask", turns: [{ say: "a" }] })).outcome).toBe("pass");
  });

  test("a stop that comes while the harness is being started still ends it", async () => {
    const sleep = uniqueSleep();
    for (const timeout of ["1ms", "3ms", "6ms", "12ms"]) {
      expect(stopsOf(await run({ prompt: sleep, timeout }))).toEqual(["timeout"]);
    }
    expect(isRunning(sleep)).toBe(false);
  });

  test("the wait for leftovers is not the harness's time", async () => {
    const spec = { prompt: "sleep 300 &", timeout: "1900ms", expect: { exit: 0, leftovers: 1 } };
    expect((await run(spec)).outcome).toBe("pass");
  });

  test("a flood of output is stopped", async () => {
    const { outcome } = await run({ prompt: "yes $(seq 1000 | tr -d '\\n')", timeout: "100s" });
    expect(outcome).toBe("fail: the run was stopped, as the harness wrote too much output");
  });

  test("a request after the last turn stops the run", async () => {
    const result = await run({ prompt: "ask; ask; touch late", turns: [{ say: "a" }], expect: { changed: [] } });
    expect(result.outcome).toBe("fail: request 2 came after the last turn, turn 1 (say)");
  });

  test("a loop of requests is stopped", async () => {
    const turns = [{ error: "server", times: "forever" }];
    const result = await run({ prompt: "while :; do ask >/dev/null; done", turns, timeout: "100s" });
    expect(stopsOf(result)).toEqual(["request-flood"]);
  });
});

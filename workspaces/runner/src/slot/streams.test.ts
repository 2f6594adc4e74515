import { expect, test } from "bun:test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { openStreams } from "./streams.ts";

function start(script, launch) {
  const output = { stdout: "", stderr: "" };
  const streams = openStreams(launch, (stream, text) => {
    output[stream] += text;
  });
  const child = spawn("sh", ["-c", script], { stdio: streams.forChild });
  streams.handOver();
  return { streams, ended: once(child, "exit").then(() => streams.close().then(() => output)) };
}

test("a late reader gets what is left in the pipe at the exit", async () => {
  expect((await start("echo heron", { reader: "late" }).ended).stdout).toBe("heron\n");
});

test("a write fails once the reader has gone, and not before", async () => {
  const script = "trap '' PIPE; read _; echo heron 2>/dev/null || echo lost >&2";
  const [kept, dropped] = [1, 2].map(() => start(script, { reader: "gone", stdin: { text: "", open: true } }));
  dropped.streams.dropReader();
  for (const { streams } of [kept, dropped]) streams.endInput();
  expect(await kept.ended).toEqual({ stdout: "heron\n", stderr: "" });
  expect(await dropped.ended).toEqual({ stdout: "", stderr: "lost\n" });
});

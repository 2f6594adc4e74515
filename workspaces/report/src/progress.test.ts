import { expect, test } from "bun:test";
import { Terminal } from "@xterm/headless";
import { startProgress } from "./progress.ts";
import { HOSTILE, latin1, result, view } from "./testing/results.ts";

const failed = result("a/two", { verdict: "fail", failures: [latin1] });

test("off a terminal, each result is one plain line", () => {
  const written = [];
  const progress = startProgress({ write: (text) => written.push(text) }, 10, { ...view, colour: true });
  progress.started("a/one", "my-agent");
  progress.finished(result("a/\x1b[2J"));
  progress.finished(failed);
  progress.stop();
  expect(written).toEqual(["[ 1/10] ok      a/\\x1b[2J  my-agent  0.9s\n", "[ 2/10] FAIL    a/two  my-agent  0.9s\n"]);
});

test("on a terminal, the status is redrawn in place and only failures stay", async () => {
  const terminal = new Terminal({ cols: 60, rows: 20, convertEol: true, allowProposedApi: true });
  const screen = async () => {
    await new Promise((resolve) => terminal.write("", resolve));
    const rows = Array.from({ length: 20 }, (_, row) => terminal.buffer.active.getLine(row).translateToString(true));
    return rows.filter(Boolean);
  };
  terminal.write("before\n");
  const progress = startProgress({ write: (text) => terminal.write(text), isTTY: true, columns: 60 }, 4, view);
  for (const id of ["a/one", "a/two", "a/three", HOSTILE.repeat(9)]) progress.started(id, "my-agent");
  progress.finished(result("a/one"));
  progress.finished(failed);

  const kept = ["before", "FAIL    a/two  my-agent  0.9s  differs at byte 3"];
  expect(await screen()).toEqual([
    ...kept,
    expect.stringMatching(/^━{10}─{10} 2\/4 +[\d.]+s +1 passed, 1 failed$/),
    expect.stringMatching(/^ +[\d.]+s a\/three +my-agent$/),
    expect.stringMatching(/^ +[\d.]+s \\x1b\[2J.*…$/),
  ]);
  progress.stop();
  progress.started("a/late", "my-agent");
  expect(await screen()).toEqual(kept);
});

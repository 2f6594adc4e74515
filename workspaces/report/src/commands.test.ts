import { expect, test } from "bun:test";
import { replayCommand, rerunCommand, shellQuote } from "./commands.ts";
import { latin1, result, view } from "./testing/results.ts";

test("a shell reads quoted words back as they were", () => {
  const words = ["", "a b", "it's", "$HOME", "`x`", "#a", "~", "*", "{a,b}", "a\\b", "!x", "é\n'\\\x1b1\u202e"];
  const shell = Bun.spawnSync(["bash", "-c", `printf '%s\\0' ${words.map(shellQuote).join(" ")}`]);
  expect(shell.stdout.toString().split("\0").slice(0, -1)).toEqual(words);
});

test("a rerun picks the row, and ends with the harness", () => {
  const row = result("a/b#c++ (1)");
  row.harness.selector = ["--", "node", "agent.mjs", "{{prompt}}"];
  expect(rerunCommand(row, { ...view, command: "bun run standin" })).toBe(
    "bun run standin run cases/a/b.yaml --grep '#c\\+\\+ \\(1\\)$' -- node agent.mjs '{{prompt}}'",
  );
});

test("a file's name is taken for neither a row nor a flag", () => {
  expect(rerunCommand(result("-c#", { file: "/project/-c#.yaml" }), view)).toBe(
    "standin run ./-c#.yaml --harness my-agent.yaml",
  );
});

test("a replay opens at the step of the first failure", () => {
  expect(replayCommand(result("a", { trace: "/t/a b.jsonl", failures: [latin1] }), view)).toBe(
    "standin replay '/t/a b.jsonl' --step 5",
  );
});

import { expect, test } from "bun:test";
import { INTERRUPTED, readEntries, repairHistory } from "./repair.ts";

const user = { role: "user", content: "Go" };
const calling = (...ids) => ({
  role: "assistant",
  content: null,
  tool_calls: ids.map((id) => ({ id, type: "function", function: { name: "shell", arguments: "{}" } })),
});
const result = (id, content = "ok") => ({ role: "tool", tool_call_id: id, content });

test("an unanswered call in the middle is closed as interrupted, once", () => {
  const repaired = repairHistory([calling("a", "b"), result("a"), user]);
  expect(repaired).toEqual([calling("a", "b"), result("a"), result("b", INTERRUPTED), user]);
  expect(repairHistory(repaired)).toEqual(repaired);
});

test("a result without its call is dropped, and so is a doubled round", () => {
  const damaged = [user, result("lost"), calling("a"), calling("a"), result("a"), result("a")];
  expect(repairHistory(damaged)).toEqual([user, calling("a"), result("a")]);
});

test("only whole, well-formed entries are read", () => {
  const entry = { type: "message", message: user };
  const line = JSON.stringify(entry);
  const malformed = JSON.stringify({ type: "message", message: { role: "assistant", tool_calls: [{}] } });
  const log = ["\0\0", line, "null", '{"type":"message"}', malformed, line, line.slice(0, -3)].join("\n");
  expect(readEntries(log)).toEqual([entry, entry]);
});

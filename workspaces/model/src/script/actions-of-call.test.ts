import { expect, test } from "bun:test";
import { actionsOf } from "standin/case";
import { findAdapter, shippedHarnessNames } from "standin/engine";
import { actionsOfCall, extraArguments } from "./actions-of-call.ts";
import { callOf } from "./calls.ts";

const workspace = "/case/workspace";
const ACTIONS = [
  { read: "it's here.txt" },
  { write: { path: "src/new.txt", content: "one\n\n+two\n" } },
  { edit: { path: "old.txt", old: "two", new: "2" } },
  { shell: "cat a.txt | wc -l" },
  { glob: "*.txt" },
  { grep: { pattern: "a|b", path: "src" } },
];
const callTo = (name, sent) => ({ id: "1", name, arguments: typeof sent === "string" ? sent : JSON.stringify(sent) });

test.each(shippedHarnessNames().filter((name) => findAdapter(name).tools))("%s's calls map back", async (name) => {
  const { tools } = findAdapter(name);
  const readFile = async (path) => (path.endsWith("old.txt") ? "one\ntwo\n" : undefined);
  const sendable = ACTIONS.filter((action) => JSON.stringify(tools[Object.keys(action)[0]] ?? "").includes("{{"));
  for (const action of sendable.filter(({ grep }) => !grep || JSON.stringify(tools.grep).includes("{{path"))) {
    const call = await callOf(actionsOf(action)[0], "1", { tools, workspace, readFile });
    expect(actionsOfCall(call, { tools, workspace })).toEqual([action]);
  }
  expect(sendable.length).toBeGreaterThan(3);
});

test("a patch gives an action for each hunk, new file, deletion and move", () => {
  const tools = { edit: { name: "apply_patch", input: "{{patch}}" } };
  const patch = `*** Begin Patch
*** Update File: a.txt
*** Move to: b.txt
@@ heading
 keep
-old
+new
@@
-gone
*** Delete File: /case/outside/c.txt
*** End Patch`;
  expect(actionsOfCall(callTo("apply_patch", patch), { tools, workspace })).toEqual([
    { edit: { path: "a.txt", old: "keep\nold", new: "keep\nnew" } },
    { edit: { path: "a.txt", old: "gone\n", new: "" } },
    { shell: "mv 'a.txt' 'b.txt'" },
    { shell: "rm '/case/outside/c.txt'" },
  ]);
  expect(actionsOfCall(callTo("apply_patch", "no patch"), { tools, workspace })).toEqual([]);
});

test("lists, extra arguments and other uses of a tool are told apart", () => {
  const tools = {
    shell: { name: "run", arguments: { commands: ["{{command}}"] } },
    read: { name: "files", arguments: { mode: "view", path: "{{path}}" } },
  };
  const both = callTo("run", { commands: ["ls", "pwd"], timeout: 5 });
  expect(actionsOfCall(both, { tools, workspace })).toEqual([{ shell: "ls" }, { shell: "pwd" }]);
  expect(extraArguments(both, tools)).toEqual(["timeout"]);
  expect(actionsOfCall(callTo("files", { mode: "delete", path: "a" }), { tools, workspace })).toEqual([]);
  expect(actionsOfCall(callTo("run", '{"commands": ["l'), { tools, workspace })).toEqual([]);
});

import { expect } from "bun:test";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findAdapter } from "standin/engine";
import { installedDigest } from "standin/runner";
import { eventsOf, readTrace } from "standin/trace";
import { parse, stringify } from "yaml";
import { unlessMissing } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { run, standin } from "../../testing/cli.ts";

const folderOf = scratchFolders();
const noSandbox = Bun.which("bwrap") ? [] : ["bwrap"];
const sandboxed = unlessMissing(noSandbox);

const recordIn = (cwd, harness, ...more) =>
  standin(cwd, ["record", "--session", "s.txt", "--harness", harness, "--out", "case.yaml", ...more]);
const caseIn = (cwd) => readFileSync(join(cwd, "case.yaml"), "utf8");

/** In the reference's format. Each step is a call with its result, or a message. */
function sessionOf(...steps) {
  const messages = steps.flatMap((step, index) => {
    if (!Array.isArray(step)) return [step];
    const [name, given, content] = step;
    const call = { id: `c${index}`, type: "function", function: { name, arguments: JSON.stringify(given) } };
    const result = content === undefined ? [] : [{ role: "tool", tool_call_id: call.id, content }];
    return [{ role: "assistant", content: null, tool_calls: [call] }, ...result];
  });
  return messages.map((message) => `${JSON.stringify({ type: "message", message })}\n`).join("");
}
const user = (content) => ({ role: "user", content });
const answer = (content) => ({ role: "assistant", content });

function adapterWith(change) {
  const { name, file, ...adapter } = findAdapter("reference");
  return stringify({ ...adapter, name: "mine", ...change(adapter) });
}

const READ_ONLY = adapterWith(({ settings }) => ({
  settings: { ...settings, approval: { all: { args: ["--approval=read-only"] } } },
}));

for (const harness of ["codex", "claude-code", "pi"]) {
  unlessMissing([...noSandbox, ...(installedDigest(findAdapter(harness).install) ? [] : [harness])])(
    `a session file of ${harness}, from another folder and model and all but full, becomes a case that shrinks`,
    async () => {
      const turns = [
        { think: "Hm.", read: "greet.sh" },
        { edit: { path: "greet.sh", old: "echo Helo", new: "echo Hello" } },
        { shell: "sh '{{workspace}}/greet.sh'" },
        { shell: "mkdir out && cd out" },
        { shell: "touch mark" },
        { say: "It is mended." },
      ];
      const source = {
        title: "The session",
        folders: { workspace: "ann/my app", home: "ann" },
        files: { "greet.sh": "# Greets.\necho Helo\n" },
        runs: [
          { prompt: "Mend it.", turns },
          { setup: "cp {{sessions}} kept", prompt: "Stop.", turns: [{ say: "Stopped." }] },
        ],
      };
      const cwd = folderOf({ "source.yaml": stringify(source) });
      const { results } = await run(cwd, ["source.yaml", "--harness", harness]);
      const changes = eventsOf(readTrace(join(cwd, results[0].trace)), "files").flatMap((event) => event.changes);
      const kept = Buffer.from(changes.find(({ path }) => path === "kept").after.content, "base64").toString();
      const moved = kept
        .replace(/"(model|modelId|provider|model_provider|model_provider_id)":"[^"]*"/g, '"$1":"openai"')
        .replace(/"(input|input_tokens|total_tokens|totalTokens)":\d+/g, '"$1":990000');
      writeFileSync(join(cwd, "s.txt"), moved);

      const { code, stdout, stderr } = await recordIn(cwd, harness);
      expect({ code, stdout, stderr }).toMatchObject({
        code: 0,
        stdout: expect.stringContaining(`passes on ${harness}`),
      });
      // Of the three, only this one keeps its shell.
      const mark = harness === "claude-code" ? "out/mark" : "mark";
      expect(parse(caseIn(cwd))).toMatchObject({
        prompt: "Mend it.",
        files: source.files,
        turns: [{ read: "greet.sh" }, turns[1], { ...turns[2], result: { contains: "Hello" } }, {}, {}, turns[5]],
        expect: { files: { "greet.sh": "# Greets.\necho Hello\n", [mark]: "" } },
      });

      // The real harness passes it, so one that changes no file stands for a release with a bug.
      writeFileSync(join(cwd, "mine.yaml"), READ_ONLY);
      const shrink = ["shrink", "case.yaml", "--harness", "mine.yaml", "--out", "small.yaml", "-j1"];
      expect(await standin(cwd, shrink)).toMatchObject({ code: 0 });
      expect(readFileSync(join(cwd, "small.yaml"), "utf8")).not.toMatch(/mkdir|touch/);
      expect((await run(cwd, ["small.yaml", "--harness", "mine.yaml"])).results[0].verdict).toBe("fail");
      expect((await run(cwd, ["small.yaml", "--harness", harness])).results[0].verdict).toBe("pass");
    },
    600_000,
  );
}

sandboxed(
  "a damaged file with secrets, a summary and an open call gives a clean case, and stays as it is",
  async () => {
    const app = "/home/ann/my app";
    const whole = sessionOf(
      user("An old prompt."),
      answer("An old answer."),
      user("A summary of the conversation so far:\nIt is old."),
      user(`Look at ${app}, and log in with password=madeUp1pass.`),
      ["read", { path: `${app}/.env` }, "1\tDATABASE=madeUp2shapeless\n2\tPIN=madeUp"],
      ["edit", { path: `${app}/src/a.txt`, old_string: "heron", new_string: "wren" }, "Edited."],
      ["read", { path: "/home/ann/.notes/n.txt" }, "1\tplover"],
      ["read", { path: `${app}/long.txt`, limit: 1 }, "1\tavocet"],
      ["todo", { todos: [] }, "Noted."],
      answer("The database is madeUp2shapeless."),
      user("Write a summary of the conversation so far, for x://ann:pw@host."),
      ["shell", { command: "rm -r src" }, "Error: the user refused this call"],
      ["bash", { cmd: "cd src && ls" }, "a.txt"],
      ["shell", { command: "echo /home/ann/bin > where.txt" }],
    );
    const saved = `\uFEFF${whole.replaceAll("\n", "\r\n")}{"type":"mess`;
    const cwd = folderOf({ "s.txt": saved });
    const { code, stdout, stderr } = await recordIn(cwd, "reference");
    expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringContaining("got no result") });
    expect(stdout).toMatch(/1 damaged line.*before a summary.*todo, which has no portable form.*parts of src\/a.txt/s);
    expect(caseIn(cwd) + stdout + stderr).not.toMatch(/madeUp|home\/ann|An old/);
    expect(parse(caseIn(cwd))).toMatchObject({
      files: { ".env": "DATABASE=REDACTED\nPIN=REDACTED\n", "src/a.txt": "heron\n" },
      outside: { "n.txt": "plover\n" },
      runs: [
        {
          prompt: "Look at {{workspace}}, and log in with password=REDACTED.",
          expect: { files: { "src/a.txt": "wren\n" } },
        },
        {
          resume: true,
          prompt: expect.stringContaining("x://ann:REDACTED@host"),
          turns: [{ shell: "( cd src && ls\n)" }, { shell: "echo {{home}}/bin > where.txt" }, { say: "Done." }],
        },
      ],
    });
    expect(parse(caseIn(cwd)).runs[0].turns).toContainEqual({ read: "long.txt" });
    expect(readFileSync(join(cwd, "s.txt"), "utf8")).toBe(saved);
  },
);

const GOOD = sessionOf(user("Count."), ["shell", { command: "echo $((6*7))" }, "42\nExit code: 0"], answer("Counted."));

sandboxed("a case that fails on the session's harness alone is a success", async () => {
  const cwd = folderOf({ "s.txt": GOOD, "mine.yaml": READ_ONLY });
  expect(await recordIn(cwd, "mine.yaml")).toMatchObject({ code: 0, stdout: expect.stringContaining("fails on mine") });
});

sandboxed("what cannot be resumed leaves no case", async () => {
  const foreign = JSON.stringify({ type: "response_item", payload: { content: [{ text: "Hello." }] } });
  const cwd = folderOf({
    "fresh.yaml": adapterWith(({ command }) => ({ resume: command })),
    "none.yaml": adapterWith(() => ({ resume: undefined })),
  });
  for (const [text, message, ...args] of [
    [" \n", "is empty", "reference"],
    ["Dear diary\n", "not a session file", "reference"],
    [foreign, "writes other session files", "reference"],
    [GOOD, "none of its prompts or replies", "fresh.yaml"],
    [GOOD, "has no resume", "none.yaml"],
    [GOOD, "needs the sandbox", "reference", "--sandbox", "none"],
  ]) {
    writeFileSync(join(cwd, "s.txt"), text);
    expect(await recordIn(cwd, ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(existsSync(join(cwd, "case.yaml"))).toBe(false);
  }
});

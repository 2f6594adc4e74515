import { expect, test } from "bun:test";
import { matchTools } from "./match-tools.ts";
import { tool } from "./testing/tools.ts";
import { unmatchedAction } from "./tool-entry.ts";

const [path, content, old, fresh, command, pattern] = ["path", "content", "old", "new", "command", "pattern"].map(
  (name) => `{{${name}}}`,
);
const said = (description) => ({ type: "string", description });
const named = (offered) => [offered.name, offered];

test.each(
  [
    [tool("read_file(path)"), "read", { path }],
    [tool("ReadFile(absolutePath, limit?:integer)"), "read", { absolutePath: path }],
    [tool("fs.cat(filename)"), "read", { filename: path }],
    [tool("slurp(whence)", "Gives a file's text."), "read", { whence: path }],
    [tool("eyeball(leaf)", "Return the contents of a file."), "read", { leaf: path }],
    [tool("read_files(paths)", "", { paths: { type: "array", items: said("") } }), "read", { paths: [path] }],
    [tool("write_to_file(content, path)"), "write", { path, content }],
    [tool("jot(file, text)"), "write", { file: path, text: content }],
    [tool("save(b, a)", "", { a: said("The file"), b: said("Its text") }), "write", { a: path, b: content }],
    [tool("put(path:STRING, data:STRING, force:BOOLEAN)"), "write", { path, data: content, force: false }],
    [tool("Edit(file_path, new_string, old_string)"), "edit", { file_path: path, old_string: old, new_string: fresh }],
    [tool("swap(file, search, replace)"), "edit", { file: path, search: old, replace: fresh }],
    [tool("tweak(path, before, after)"), "edit", { path, before: old, after: fresh }],
    [
      tool("edit(path, edits)", "", { edits: { type: "array", items: tool("(oldText, newText)").parameters } }),
      "edit",
      { path, edits: [{ oldText: old, newText: fresh }] },
    ],
    [tool("bash(command, description)"), "shell", { command, description: "As the user asked." }],
    [tool("doit(cmd, workdir?)"), "shell", { cmd: command }],
    [tool("conjure(spell)", "Runs a shell command."), "shell", { spell: command }],
    [tool("exec(argv)", "", { argv: { type: "array", items: said("") } }), "shell", { argv: ["bash", "-c", command] }],
    [tool("run(commands)", "", { commands: { type: "array", items: said("") } }), "shell", { commands: [command] }],
    [
      tool("sh(cmd, timeout)", "", { timeout: { type: ["integer", "null"] } }),
      "shell",
      { cmd: command, timeout: null },
    ],
    [tool("glob(pattern)"), "glob", { pattern }],
    [tool("find_files(pattern, dir?)", "Finds files by a glob."), "glob", { pattern, dir: path }],
    [tool("search(query, path?)", "Searches files for a regex."), "grep", { query: pattern, path }],
    [tool("grep(pattern, glob?, paths?)"), "grep", { pattern, paths: path }],
  ].map((row) => [row[0].name, ...row]),
)("%s is matched to one action", (name, offered, action, template) => {
  expect(matchTools([offered])).toEqual({ [action]: { name, arguments: template } });
});

test.each(
  [
    tool("get_weather(location)", "Gets the forecast."),
    tool("get_time(timezone)"),
    tool("show_message(text)"),
    tool("web_fetch(target)"),
    tool("list_dir(path)", "Shows what a folder holds."),
    tool("delete_file(path)"),
    tool("file_exists(path)", "Returns whether a file is there."),
    tool("checksum(path)", "Returns the hash of a file."),
    tool("get_file_size(path)"),
    tool("read_lines(path, start:integer, end:integer)"),
    tool("append_file(path, content)"),
    tool("add_to_file(path, text)", "Appends text to a file."),
    tool("send_message(target, text)"),
    tool("create_note(name, text)"),
    tool("todo_write(path, content)"),
    tool("write_file(a, b)"),
    tool("write_file(path, content)", "", { content: { $ref: "#/$defs/Blocks" } }),
    tool("edit_file(path, first, second)"),
    tool("edit_lines(path, start:integer, end:integer, text)"),
    tool("regex_replace(path, pattern, replacement)"),
    tool("run_query(query)", "Runs a query on the database."),
    tool("execute_code(code)", "Executes a snippet."),
    tool("run_python(script)"),
    tool("run_tests(command)"),
    tool("shell(command, session_id)"),
    tool("search_docs(query)", "Searches the manual."),
    { name: "read_file", description: "" },
    { name: "shell", description: "", freeform: true },
  ].map(named),
)("%s is matched to nothing", (_name, offered) => {
  expect(matchTools([offered])).toEqual({});
});

test("of several likely tools the plainest wins, and a tie is no match", () => {
  const offered = ["BashOutput(bash_id)", "Bash(command)", "read_many_files(path)", "read_file(path)"];
  const { shell, read } = matchTools(offered.map((signature) => tool(signature)));
  expect([shell.name, read.name]).toEqual(["Bash", "read_file"]);
  expect(matchTools([tool("read_file(path)"), tool("view_file(path)")])).toEqual({});
});

test("one tool with a command argument does several actions", () => {
  const schemas = { command: { type: "string", enum: ["view", "create", "str_replace", "insert"] } };
  const { read, write, edit, ...rest } = matchTools([
    tool("editor(command, path, file_text?, old_str?, new_str?)", "", schemas),
  ]);
  expect([read.arguments, write.arguments, edit.arguments, rest]).toEqual([
    { command: "view", path },
    { command: "create", path, file_text: content },
    { command: "str_replace", path, old_str: old, new_str: fresh },
    {},
  ]);
});

test("a harness with a patch tool writes and edits with it, and reads through its shell", () => {
  expect(matchTools([{ name: "apply_patch", description: "", freeform: true }, tool("exec(cmd)")])).toEqual({
    write: { name: "apply_patch", input: "{{patch}}" },
    edit: { name: "apply_patch", input: "{{patch}}" },
    read: { name: "exec", arguments: { cmd: "cat {{path|quote}}" } },
    shell: { name: "exec", arguments: { cmd: command } },
  });
});

test.each(
  [
    { properties: { path: null }, required: "path" },
    { properties: { path: true, other: { type: 7 } }, required: ["path"] },
    { properties: { path: { type: "string" }, other: { anyOf: [null] }, mode: { enum: "a" } }, required: ["mode"] },
    { properties: { path: { type: "string" }, other: { anyOf: {} } }, required: true },
  ].map((parameters) => [parameters]),
)("a malformed schema, %j, does not keep other tools from being matched", (parameters) => {
  const map = matchTools([{ name: "read_file", description: "", parameters }, tool("bash(command)")]);
  expect(map.shell).toEqual({ name: "bash", arguments: { command } });
});

test("an unmatched action is told with the entry to write", () => {
  expect(unmatchedAction("write", [tool("zap(a, b?)")]).split("\n")).toEqual([
    "no tool of this harness could be matched to write; if it has one, name it in an adapter:",
    "tools:",
    '  write: { name: TOOL_NAME, arguments: { PATH_ARGUMENT: "{{path}}", CONTENT_ARGUMENT: "{{content}}" } }',
    "It offers zap(a, b?).",
  ]);
});

test("a tool that fetches an address is matched to fetch alone", () => {
  expect(matchTools([tool("fetch(url)", "Reads a page.")])).toEqual({
    fetch: { name: "fetch", arguments: { url: "{{url}}" } },
  });
});

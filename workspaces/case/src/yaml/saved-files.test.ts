import { describe, expect, test } from "bun:test";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { loadAdapter } from "../load-adapter.ts";
import { loadCases } from "../load-cases.ts";
import { PLAIN, parse, problemsOf, specOf } from "../testing/parsing.ts";

const folderOf = scratchFolders();

const CASE = `title: Größe 大小 🦦 # a comment
files:
  "my notes.txt": |
    one

    two
prompt: >-
  Say
  it.
turns: [{ say: "a\\r\\nb" }]
`;
const ADAPTER = "name: mine\ncommand:\n  - sh # größe\n  - my agent.sh\n";

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const SAVED = {
  "a byte-order mark": (text) => `\uFEFF${text}`,
  "two marks": (text) => `\uFEFF\uFEFF${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "mixed line ends": (text) => text.replace("\n", "\r\n").replace(/\n$/, "\r"),
  "UTF-16 and CRLF": (text) => utf16(text.replaceAll("\n", "\r\n")),
  "big-endian UTF-16": (text) => utf16(text).swap16(),
  "no last line end": (text) => text.trimEnd(),
  "a closing ---": (text) => `${text}---\n# nothing yet\n`,
  "a closing ...": (text) => `${text}...\n`,
};

const saved = (content) => `${folderOf({ "my cases/a b.yml": content })}/my cases/a b.yml`;
const sessionsOf = (content) => loadCases([saved(content)])[0].sessions;

describe.each(Object.entries(SAVED))("with %s", (_, save) => {
  test("a case and an adapter read as the clean files do, positions too", () => {
    expect(sessionsOf(save(CASE))).toEqual(sessionsOf(CASE));
    expect(sessionsOf(save(CASE))[0].spec).toEqual({
      title: "Größe 大小 🦦",
      files: { "my notes.txt": "one\n\ntwo\n" },
      prompt: "Say it.",
      turns: [{ say: "a\r\nb" }],
    });
    expect(loadAdapter(saved(save(ADAPTER))).command).toEqual(["sh", "my agent.sh"]);
  });

  test("a mistake is shown at the same place", () => {
    expect(problemsOf(() => sessionsOf(save(`timeout: 5\n${CASE}level: may\n`)))).toEqual([
      "1:10 a duration needs a unit, as in 500ms, 3s or 2m",
      expect.stringMatching(/^12:8 expected must or should/),
    ]);
  });
});

test.each(["---\n", "# A note\n\n--- # more\n", "%YAML 1.2\n---\n", "%YAML 1.1\n---\n", "---\n---\n"])(
  "%p may come first",
  (start) => {
    expect(specOf(`${start}title: no\nprompt: 010\nturns: []`)).toEqual({ title: "no", prompt: "010", turns: [] });
  },
);

test("an alias takes the latest anchor before it, also when its mapping is used again", () => {
  const turns = "[{ say: &x a }, &t { say: *x }, { say: &x b }, *t, { <<: *t, think: *x }]";
  expect(specOf(`title: T\nprompt: P\nturns: ${turns}`).turns).toEqual([
    { say: "a" },
    { say: "a" },
    { say: "b" },
    { say: "a" },
    { say: "a", think: "b" },
  ]);
});

test("a quoted << is a key like any other", () => {
  expect(specOf(`${PLAIN}files: { "<<": a }`).files).toEqual({ "<<": "a" });
});

test.each(["2", "1.10", "1e3", "0x10", "007", "+1", "true", "null", "~", ".inf", "12345678901234567890"])(
  "%s is taken as typed where text is wanted",
  (typed) => {
    const spec = specOf(
      `title: T\neach: { r: { x: ${typed} } }\nprompt: ${typed}\nargs: ["{{x}}", "v{{x}}"]\nturns: []`,
    );
    expect([spec.prompt, spec.args]).toEqual([typed, [typed, `v${typed}`]]);
  },
);

test.each([
  ["env:\n  \tA: b", "5:3 this line is indented with a tab"],
  ["setup: |\n\techo", "5:1 this line is indented with a tab"],
  ["env:\n\u00a0\u00a0A: b", "5:1 this line is indented with a character that only looks like a space"],
  ["args: [cat {{home}}/a]", "4:12 YAML reads {{ as two mappings"],
  ["args:\n  - {{home}}/a", "5:13 YAML reads {{ as two mappings"],
  ["args: [{{home}}]", "4:8 YAML reads {{ as two mappings"],
  ['setup: "dir C:\\Windows"', "4:15 in double quotes a backslash starts an escape"],
  ['expect: { stdout: { matches: "a\\b" } }', "4:30 in double quotes \\b is a backspace"],
  ["expect: { exit:0 }", '4:11 unknown key "exit:0"; a colon needs a space after it'],
  ["expect: { stdout: { json: [9007199254740993] } }", "4:27 this holds a number that JSON cannot keep exactly"],
  ["files: { a: { json: .nan } }", "4:21 this holds a number that JSON cannot keep exactly"],
  ["```", "4:1 this is a Markdown fence"],
  ["level:\u00a0must", "4:1 the colon is followed by a character that only looks like a space"],
  ['expect: { exit: "0" }', 'but found "0"; leave the quotes out'],
  ["<<<<<<< HEAD\nlevel: must", "4:1 this is the mark of a merge conflict"],
])("%p is refused with its cause", (line, cause) => {
  expect(problemsOf(() => parse(PLAIN + line))).toEqual([expect.stringContaining(cause)]);
});

test("UTF-16 without its mark is refused with its cause", () => {
  expect(problemsOf(() => sessionsOf(Buffer.from(PLAIN, "utf16le")))).toEqual([
    "1:2 a NUL byte: this is not UTF-8, nor UTF-16 with a byte-order mark; save the file as UTF-8",
  ]);
});

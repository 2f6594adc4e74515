import { expect, test } from "bun:test";
import { scratchFolders } from "../../../scripts/testing/scratch.ts";
import { checkAdapter, isAdapterFile, loadAdapter } from "./load-adapter.ts";
import { PLAIN, problemsOf } from "./testing/parsing.ts";

const folderOf = scratchFolders();
const BARE = "name: a\ncommand: [run]\n";

test("name and command suffice, and the root is relative to the adapter", () => {
  const folder = folderOf({ "a.yaml": "name: a\ncommand: [true, 3.10]", "sub/b.yaml": `${BARE}root: ../src` });
  expect(loadAdapter(`${folder}/a.yaml`)).toMatchObject({ command: ["true", "3.10"], root: folder });
  expect(loadAdapter(`${folder}/sub/b.yaml`).root).toBe(`${folder}/src`);
});

test("an adapter may extend a shipped one", () => {
  const folder = folderOf({
    "a.yaml": "name: a\nextends: codex\nside: []\nhome: { .codex/config.toml: { model: x } }",
  });
  const { name, side, home, install } = loadAdapter(`${folder}/a.yaml`);
  expect([name, side, install.package]).toEqual(["a", [], "@openai/codex"]);
  expect(home[".codex/config.toml"]).toMatchObject({ model: "x", model_provider: "standin" });
});

const RELEASED = `name: a
install: { package: p, version: 2.0.0, run: [setup] }
command: [run]
acp: { install: { package: bridge, version: 1.0.0 }, command: [bridge] }
tools: { grep: { name: g }, mcp: { name: m, namespace: n } }
releases:
  "<1.10.0": { install: { run: null }, tools: { grep: null, mcp: { name: old } } }
  ">=1.0.0 <1.2.0": { install: { package: q }, acp: [own] }
`;

test("each range that holds a release is laid over the adapter", () => {
  const file = `${folderOf({ "a.yaml": RELEASED })}/a.yaml`;
  expect(loadAdapter(file, "2.0.0")).toEqual(loadAdapter(file));
  expect(loadAdapter(file, "1.10.0").install).toEqual({ package: "p", version: "1.10.0", run: ["setup"] });
  expect(loadAdapter(file, "1.9.0-rc.1").install).toEqual({ package: "p", version: "1.9.0-rc.1" });
  const { install, tools, release } = loadAdapter(file, "1.1.0");
  expect([install, tools, release]).toEqual([
    { package: "q", version: "1.1.0" },
    { grep: null, mcp: { name: "old" } },
    "1.1.0",
  ]);
});

test("a bridge is not judged in the name of another release", () => {
  const file = `${folderOf({ "a.yaml": RELEASED })}/a.yaml`;
  expect(["2.0.0", "1.5.0", "1.1.0"].map((release) => loadAdapter(file, release).acp)).toEqual([
    { install: { package: "bridge", version: "1.0.0" }, command: ["bridge"] },
    undefined,
    ["own"],
  ]);
});

test("a release must be exact and of a package, and a mistake in any range is found", () => {
  const folder = folderOf({ "a.yaml": RELEASED, "b.yaml": BARE, "c.yaml": RELEASED.replace("acp: [own]", "acq: []") });
  expect(() => loadAdapter(`${folder}/a.yaml`, "latest")).toThrow("give one as in a@2.0.0");
  expect(() => loadAdapter(`${folder}/b.yaml`, "1.0.0")).toThrow("a is not installed from a package");
  expect(problemsOf(() => checkAdapter(`${folder}/c.yaml`))).toEqual([
    '8:48 unknown key "acq"; the nearest valid one is "acp"',
  ]);
});

test("an adapter is told from a case by its keys", () => {
  const folder = folderOf({ adapter: BARE, case: PLAIN, broken: "[" });
  expect(["adapter", "case", "broken"].map((name) => isAdapterFile(`${folder}/${name}`))).toEqual([true, false, false]);
});

test.each([
  ["name: a", "1:1 an adapter needs a command, or acp or screen for a harness that only holds conversations"],
  [`${BARE}answer: '{"a": {{say}} }'`, '3:9 in JSON, put {{say}} between double quotes, as in {"report": "{{say}}"}'],
  ["extends: codex", '1:1 missing key "name"'],
  [
    "name: a\nextends: codx",
    '2:10 only the shipped adapter of a published harness can be extended; the nearest valid one is "codex"',
  ],
  ["name: a\ncomand: [run]", '2:1 unknown key "comand"; the nearest valid one is "command"'],
  ["name: a\ncommand: run -p", '2:10 expected a list, but found "run -p"'],
  ["name: ../a\ncommand: [run]", "1:7 a name takes letters, digits, dots, dashes and underscores"],
  [`${BARE}resume: ["{{promt}}"]`, '3:9 {{promt}} has no value here; the nearest valid one is "prompt"'],
  [`${BARE}resume: ["-{{args}}"]`, "3:10 {{args}} stands for a list, so it must be an argument by itself"],
  [
    `${BARE}tools: { read: { name: r, input: "{{paths}}" } }`,
    '3:16 {{paths}} has no value here; the nearest valid one is "path"',
  ],
  [`${BARE}home: { ../a: b }`, '3:9 the path "../a" leaves its folder; give a relative path that stays inside it'],
  [
    `${BARE}home: { a.ini: { b: c } }`,
    "3:16 a mapping can be written only to a .json, .toml or .yaml file; give this one as text",
  ],
  [`${BARE}install: { package: p, version: latest }`, "3:33 give an exact version, such as 1.4.2"],
  [`${BARE}releases: { "<1.0.0": {} }`, "3:11 releases are those of the package under install, which is missing"],
  [`${BARE}releases: { "^1": {} }`, '3:13 give a range of versions, such as "<1.4.0" or ">=1.0.0 <1.4.0"'],
  [`${BARE}side: [{ kind: k }]`, "3:8 a side rule needs path, headers, body or tools, or it would take every request"],
  [`${BARE}images: { args: [-i] }`, "3:9 nothing here holds {{path}}, so the harness would not find the image"],
])("%j is refused", (source, problem) => {
  expect(problemsOf(() => loadAdapter(`${folderOf({ "a.yaml": source })}/a.yaml`))).toEqual([problem]);
});

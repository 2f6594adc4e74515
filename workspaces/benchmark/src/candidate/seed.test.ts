import { expect } from "bun:test";
import { join } from "node:path";
import { loadCases } from "standin/case";
import { frozenAdapter, openStation, runCase } from "standin/engine";
import { requires } from "../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { checkForm } from "./form/check-form.ts";
import { freezeSeed } from "./seed.ts";

const folderOf = scratchFolders();
const withSandbox = requires("bwrap");

async function resultOn(turns, optionsOf = () => ({})) {
  const seed = await freezeSeed(folderOf());
  const source = JSON.stringify({ title: "Works", prompt: "Go.", turns: [...turns(seed), { say: "Done." }] });
  const [testCase] = loadCases([join(folderOf({ "case.yaml": source }), "case.yaml")]);
  const choice = { adapter: frozenAdapter(seed), selector: [] };
  const station = await openStation(choice, { sandbox: "bwrap", ...optionsOf(seed) });
  return runCase(testCase, station).finally(station.close);
}

withSandbox("the seed passes the form check", async () => {
  const { checks, passed } = await checkForm((await freezeSeed(folderOf())).files);
  expect([checks.flatMap(({ hints }) => hints), passed]).toEqual([[], true]);
});

withSandbox("each of the seed's tools works", async () => {
  const turns = () => [
    { write: { path: "deep/a.txt", content: "one\n" } },
    { edit: { path: "deep/a.txt", old: "one", new: "$& two" } },
    { read: "deep/a.txt", result: "$& two\n" },
    { glob: "**/*.txt", result: { contains: "deep/a.txt" } },
    { grep: "tw[o]", result: { contains: "a.txt:1:$& two" } },
    { shell: "echo $((6 * 7)) >&2; exit 3", result: { contains: ["42", "code: 3"] } },
  ];
  expect(await resultOn(turns)).toMatchObject({ verdict: "pass", failures: [] });
});

withSandbox("what a candidate is opened blind to stays out of its sight in a case", async () => {
  const turns = ({ files }) => [
    { shell: `cd ${files}; cat README.md package.json`, result: { contains: "typecheck", lacks: "# The kit" } },
  ];
  expect((await resultOn(turns, ({ files }) => ({ hidden: [join(files, "README.md")] }))).verdict).toBe("pass");
  expect((await resultOn(turns)).verdict).toBe("fail");
});

import { expect, test } from "bun:test";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { copyCandidate, INTERFACES, KIT } from "../kit/kit.ts";
import { freezeReference } from "../reference-candidate.ts";
import { checkForm } from "./check-form.ts";
import { compile } from "./compile.ts";
import { link } from "./link.ts";

const folderOf = scratchFolders();
const failuresOf = ({ checks }) =>
  Object.fromEntries(checks.filter(({ passed }) => !passed).map(({ name, hints }) => [name, hints.join("\n")]));

function skeletonWith(files) {
  const folder = folderOf();
  copyCandidate(KIT, folder);
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  return folder;
}

test("the reference passes, to-do tool and all", async () => {
  const report = await checkForm((await freezeReference(folderOf())).files);
  expect([report.passed, failuresOf(report), report.checks.length]).toEqual([true, {}, 6]);
});

test("the untouched skeleton compiles, and fails for its placeholders", async () => {
  const report = await checkForm(KIT);
  expect([report.passed, failuresOf(report)]).toEqual([
    false,
    { placeholders: expect.stringContaining("src/main.ts:3") },
  ]);
});

test("a looser tsconfig.json and looser interfaces get nothing through", async () => {
  const loose = readFileSync(join(KIT, INTERFACES), "utf8").replace("readonly Tool<Context>[]", "unknown");
  const failures = failuresOf(
    await checkForm(
      skeletonWith({
        "tsconfig.json": '{ "compilerOptions": { "strict": false, "noCheck": true }, "files": [] }',
        [INTERFACES]: loose,
        "src/main.ts": "export function untyped(argument) { return argument; }",
        "src/quiet.ts": "// @ts-nocheck\nexport const a: number = '';",
        "src/plain.js": "export const b = 1;",
        "src/parts.ts": `export type Context = {};
export const tools = 7;
export const askModel: any = 0;
export declare const readSettings: (args: string[]) => never;`,
      }),
    ),
  );
  expect(failures.compile).toMatch(/plain\.js is JavaScript.*quiet\.ts switches.*src\/main\.ts\(1,25\): error TS7006/s);
  for (const hint of [
    "src/interfaces.ts is not the kit's",
    "tools does not fit",
    "askModel has no type",
    "handleInput does not fit",
    'for import "readSettings"',
  ]) {
    expect(failures.interfaces).toContain(hint);
  }
});

test("packages, missing commands and bad syntax each get their hint", async () => {
  const failures = failuresOf(
    await checkForm(
      skeletonWith({
        "package.json": '{ "dependencies": { "zod": "4" }, "devDependencies": { "bun-types": "1" } }',
        "src/main.ts": 'import "undici-types";',
        "src/unused.ts": "const = ;",
      }),
    ),
  );
  expect(failures.install.split("\n")).toEqual([
    expect.stringContaining("depends on zod"),
    'src/main.ts:1:8: Could not resolve: "undici-types"',
  ]);
  expect(failures.commands).toMatch(/bin\.agent.*no start script.*no typecheck script/s);
  expect(failures.compile).toContain("src/unused.ts(1,");
  expect(failures.interfaces).toContain("cannot be checked until");
});

test("no code of the candidate runs, even without a sandbox", async () => {
  const mark = join(folderOf(), "ran");
  const touch = `await Bun.write(${JSON.stringify(mark)}, "");\nexport const mark = () => 1;`;
  const folder = skeletonWith({
    "bunfig.toml": 'preload = ["./src/touch.ts"]',
    "src/touch.ts": touch,
    "src/main.ts": `import { mark } from "./touch.ts" with { type: "macro" };\nconsole.log(mark());`,
  });
  await checkForm(folder, { sandbox: "none" });
  expect(existsSync(mark)).toBe(false);
  Bun.spawnSync([process.execPath, "src/main.ts"], { cwd: folder });
  expect(existsSync(mark)).toBe(true);
});

test("nothing is read through a link that leaves the folder", async () => {
  const folder = skeletonWith({});
  symlinkSync(join(folderOf({ "far.ts": "// TODO: secret" }), "far.ts"), join(folder, "src/far.ts"));
  const report = await checkForm(folder);
  expect([report.passed, failuresOf(report)]).toEqual([false, { files: expect.stringContaining("src/far.ts links") }]);
});

test("a tool that crashes, or checks nothing, is no pass", async () => {
  const ending = (code, output) => ({ toolchain: folderOf(), run: async () => ({ code, output }) });
  for (const workshop of [ending(139, ""), ending(0, ""), ending(2, "panic: out of memory")]) {
    await expect(compile(folderOf(), workshop)).rejects.toThrow("the form check broke down");
  }
  await expect(link(folderOf(), ending(134, "error: abort"))).rejects.toThrow("the form check broke down");
});

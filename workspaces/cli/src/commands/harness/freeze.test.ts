import { expect, test } from "bun:test";
import * as fs from "node:fs";
import { join } from "node:path";
import { digestFolder, freezeFolder } from "standin/runner";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { untilIn } from "../../../../../scripts/testing/waiting.ts";
import { AGENT, run, standin, start } from "../../testing/cli.ts";

const folderOf = scratchFolders();
const FACTS = { name: "tiny" };

test("a freeze that is killed leaves no harness, and the next one succeeds", async () => {
  const store = folderOf();
  const source = folderOf(Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`f${n}`, `${n}`])));
  const { child, ended } = start(source, ["harness", "freeze", ".", "--out", store]);
  await untilIn(store, () => fs.readdirSync(store).length > 0);
  child.kill("SIGKILL");
  await ended;
  expect(fs.readdirSync(store)).toEqual([expect.stringMatching(/^\.unfinished-/)]);
  expect((await freezeFolder(source, FACTS, store)).manifest.digest).toBe(await digestFolder(source));
});

test("a frozen harness runs by digest and by folder, whatever becomes of its source, until it is changed", async () => {
  const env = { STANDIN_CACHE: folderOf() };
  const cwd = folderOf({
    "mine/agent.yaml": 'name: mine\ncommand: ["{{bun}}", "{{root}}/agent.mjs", "{{prompt}}"]',
    "mine/agent.mjs": `${AGENT}console.log("first");`,
    "cases/says.yaml": "title: Says\nprompt: Hi.\nturns: [{ say: Hi. }]\nexpect: { stdout: { contains: first } }",
  });
  const digest = (await standin(cwd, ["harness", "freeze", "mine"], { env })).stdout.trim();
  fs.writeFileSync(join(cwd, "mine/agent.mjs"), AGENT);
  const folder = join(env.STANDIN_CACHE, "frozen", digest.slice(7));
  for (const harness of [digest.slice(0, 19), folder]) {
    const { verdicts, stdout } = await run(cwd, ["--harness", harness], { env });
    expect([verdicts, JSON.parse(stdout).harnesses[0].digest]).toEqual([{ says: "pass" }, digest]);
  }
  fs.writeFileSync(join(folder, "files/extra"), "");
  const changed = await run(cwd, ["--harness", folder], { env });
  expect(changed).toMatchObject({ code: 3, message: expect.stringContaining("has changed since it was frozen") });
  expect((await run(cwd, ["--harness", "sha256:00000000"], { env })).code).toBe(2);
});

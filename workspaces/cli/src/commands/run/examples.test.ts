import { expect, test } from "bun:test";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { allAre, EXAMPLES, filesOf, fixture, run, standin } from "../../testing/cli.ts";

const folderOf = scratchFolders();

test("every example passes on the reference", async () => {
  const { code, verdicts } = await run(folderOf(), filesOf(EXAMPLES));
  expect([code, verdicts]).toEqual([0, allAre(EXAMPLES, "pass")]);
});

test("every example fails on noop", async () => {
  const { code, verdicts } = await run(folderOf(), [...filesOf(EXAMPLES), "--harness", "noop"]);
  expect([code, verdicts]).toEqual([1, allAre(EXAMPLES, "fail")]);
});

const withPython = requires("python3");
const scribeFolder = (more = {}) => folderOf({ "scribe.py": fixture("scribe.py"), ...more });
const TERSE = ["--", "python3", "scribe.py", "--terse", "{{prompt}}"];
const SHELL_EXAMPLE = filesOf(["shell/exit-code-is-reported"]);

withPython("a harness with unfamiliar names passes the loop, files and shell examples with no adapter", async () => {
  const ids = EXAMPLES.filter((id) => /^(loop|files|shell)\//.test(id));
  const { code, verdicts } = await run(scribeFolder(), [...filesOf(ids), "--", "python3", "scribe.py", "{{prompt}}"]);
  expect([code, verdicts]).toEqual([0, allAre(ids, "pass")]);
});

withPython("a tool that cannot be matched is told with the entry to write, by run and by probe", async () => {
  const cwd = scribeFolder();
  const [ran, probed] = [
    await standin(cwd, ["run", ...SHELL_EXAMPLE, ...TERSE]),
    await standin(cwd, ["harness", "probe", ...TERSE]),
  ];
  for (const { stdout } of [ran, probed]) {
    expect(stdout).toContain('shell: { name: TOOL_NAME, arguments: { COMMAND_ARGUMENT: "{{command}}" } }');
    expect(stdout).toContain("incant(spell)");
  }
  expect([ran.code, probed.code]).toEqual([2, 0]);
});

withPython("that entry makes the case pass, and a wrong one is the adapter's error", async () => {
  const withEntry = (name) => {
    const adapter = `name: scribe\ncommand: [python3, "{{root}}/scribe.py", --terse, "{{prompt}}"]
tools: { shell: { name: ${name}, arguments: { spell: "{{command}}" } } }`;
    return run(scribeFolder({ "scribe.yaml": adapter }), [...SHELL_EXAMPLE, "--harness", "scribe.yaml"]);
  };
  expect((await withEntry("incant")).code).toBe(0);
  expect(await withEntry("chant")).toMatchObject({ code: 3, message: expect.stringContaining('the tool "chant"') });
});

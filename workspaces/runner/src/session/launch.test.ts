import { expect, test } from "bun:test";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { benchIn } from "../testing/bench.ts";

const run = benchIn("none");
const scratch = scratchFolders();
const adapter = `${scratch({
  "a.yaml": `
name: a
command: [bash, -c, 'eval "$0"', "{{prompt}}", "{{args}}", last]
prepare: [bash, -c, "echo prepared >> ~/log"]
env: { MODE: plain }
home: { c.json: { base: 1 } }
settings:
  approval: { ask: { args: [--ask], env: { MODE: asking } } }
  retries: { home: { c.json: { attempts: "{{attempts}}" }, c.toml: { net: { retries: "{{value}}" } } } }
  deny: { shell: { args: [--rules], home: { c.json: { deny: ["{{value}}"] } } } }
  instructions: { files: { RULES.md: "{{value}}" } }
`,
})}/a.yaml`;

test("settings become arguments, each once, and variables", async () => {
  const settings = { approval: "ask", deny: [{ shell: "rm" }, { shell: "mv" }] };
  const { stdout } = await run({ settings, args: ["{{key}}"], prompt: "echo $MODE $* '{{url}}'" }, adapter);
  expect(stdout).toBe("asking --ask --rules {{key}} last {{url}}\n");
});

test("settings and a json fixture are merged into one config file, with their types", async () => {
  const settings = { retries: 2, deny: [{ shell: "rm" }, { shell: "mv" }] };
  const spec = { settings, home: { "c.json": { json: { own: true } } }, prompt: "cat ~/c.json; cat ~/c.toml >&2" };
  const { stdout, stderr } = await run(spec, adapter);
  expect(JSON.parse(stdout)).toEqual({ base: 1, deny: ["rm", "mv"], attempts: 3, own: true });
  expect(Bun.TOML.parse(stderr)).toEqual({ net: { retries: 2 } });
});

test("prepare runs once, and a run's config files go with its settings", async () => {
  const prompt = "ls; cat ~/log";
  const { stdout } = await run({ runs: [{ prompt, settings: { instructions: "x" } }, { prompt }] }, adapter);
  expect(stdout).toBe("RULES.md\nprepared\nprepared\n");
});

test.each([
  [{ settings: { approval: "read-only" } }, "the adapter of a has no setting for approval: read-only"],
  [{ settings: { deny: [{ read: "a" }] } }, "the adapter of a has no setting for deny rules for read"],
  [{ control: { settings: { maxTurns: 1 } } }, "the adapter of a has no setting for maxTurns"],
  [{ needs: "wings" }, 'the adapter of a has no "wings" under provides'],
  [{ setup: "rm {{sessions}}" }, "the adapter of a has no sessions folder"],
  [{ prompt: undefined, runs: [{ prompt: "true", resume: true }] }, "the adapter of a has no resume command"],
  [{ prompt: undefined, terminal: [{ press: "enter" }] }, "the adapter of a has no interactive command"],
  [{ prompt: undefined, stdin: "Go." }, "the adapter of a has no interactive command"],
  [{ home: { "c.json": "text" } }, "the adapter needs c.json for itself, so it cannot be a fixture"],
])("%j is unsupported, and nothing runs", async (spec, message) => {
  expect(await run({ prompt: "true", ...spec }, adapter)).toMatchObject({
    outcome: `unsupported: ${message}`,
    exits: [],
  });
});

test.each([
  ["{ args: [-i, '{{path}}'] }", "-i ./a.png -i ./b c.png\n"],
  ["{ mention: '@{{path}}' }", "@./a.png @./b c.png\n"],
])("each image of a prompt is given as %s", async (images, given) => {
  const own = scratch({ "a.yaml": `name: a\ncommand: [bash, -c, 'eval "$0"', "{{prompt}}"]\nimages: ${images}\n` });
  const spec = { files: { "a.png": "", "b c.png": "" }, images: ["a.png", "b c.png"], prompt: "echo $*" };
  const { stdout } = await run(spec, `${own}/a.yaml`);
  expect(stdout.replace(/\/\S*\//g, "./")).toBe(given);
});

test.each([
  [{ turns: [{ shell: "ls" }] }, "last", []],
  [{ turns: [{ grep: "a" }, { glob: "b" }] }, "--search last", ["search"]],
  [{ turns: [{ delegate: { prompt: "Look.", turns: [{ grep: "a" }] } }] }, "--search last", ["search"]],
  [{ turns: [{ grep: "a" }], settings: { approval: "read-only" } }, "--look --look-and-search last", []],
])("a tool is switched on only for a script that calls it: %j", async (spec, args, on) => {
  const folder = scratch({
    "b.yaml": `
name: b
command: [bash, -c, 'eval "$0"', "{{prompt}}", "{{args}}", last]
home: { c.json: { on: [] } }
tools:
  grep:
    name: grep
    enable: &on { args: [--search], home: { c.json: { on: [search] } }, read-only: { args: [--look-and-search] } }
  glob: { name: glob, enable: *on }
  shell: { name: shell }
  delegate: { name: task }
settings: { approval: { read-only: { args: [--look] } } }
`,
  });
  const { stdout, stderr } = await run({ ...spec, prompt: "echo $*; cat ~/c.json >&2" }, `${folder}/b.yaml`);
  expect([stdout, JSON.parse(stderr)]).toEqual([`${args}\n`, { on }]);
});

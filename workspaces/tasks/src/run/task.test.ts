import { expect, test } from "bun:test";
import { join } from "node:path";
import { eventsOf } from "standin/trace";
import { requires } from "../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { episodeOf } from "../episode/episode.ts";
import { writePackage } from "../episode/package.ts";
import { loadTasks, parseTask, SHIPPED_TASKS } from "../task/load-tasks.ts";
import { supportAt } from "../task/support.ts";
import { CHECK, DONE, FIX, stationOf, TINY, taskPlayer } from "../testing/tiny.ts";
import { proveTasks, visibleCommands } from "./prove.ts";
import { runTask } from "./run-task.ts";

const folderOf = scratchFolders();
const play = taskPlayer();
const sandboxed = requires("bwrap", "git");
/** Makes a shell script a harness that reaches the model. */
const ASK = `bun -e 'await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST", body: JSON.stringify({
  model: "m", messages: [{ role: "user", content: "Go." }], tools: [{ type: "function", function: { name: "f" } }] }) })'
`;
const shipped = loadTasks([SHIPPED_TASKS]);

/** A script for a model that knows the answer: it makes the solution, checks it and says so. */
function solvingTurns({ spec }) {
  const { files = {}, shell } = spec.solution;
  const writes = Object.entries(files).flatMap(([path, content]) => [
    ...(spec.files?.[path] === undefined ? [] : [{ read: path }]),
    { write: { path, content } },
  ]);
  const checks = [...new Set(visibleCommands(spec).map(([, command]) => command))];
  const commands = [...(shell ? [shell] : []), ...checks].map((command) => ({ shell: command }));
  return [...writes, ...commands, { say: "The change is made and checked.\nSTATUS: done" }];
}

test("at least twelve tasks are shipped, each with all the support of every level", () => {
  expect(shipped.length).toBeGreaterThanOrEqual(12);
  for (const { spec } of shipped) {
    expect(["H0", "H1", "H2", "H3"].map((level) => supportAt(spec, level).length)).toEqual([0, 2, 7, 10]);
    expect(Object.values(spec.requirements).filter(({ selfCheck }) => !selfCheck)).toEqual([]);
  }
});

sandboxed("each shipped task fails at its start and passes with its solution", async () => {
  expect(await proveTasks(shipped, "bwrap")).toEqual([]);
});

sandboxed("an agent that makes and checks a shipped solution has a verified success, and adds no burden", async () => {
  for (const task of shipped) {
    const { outcome } = await play(solvingTurns(task), { source: task.source, level: "H3" });
    expect([task.id, outcome.label, outcome.entropyDelta]).toEqual([task.id, "autonomous_verified_success", 0]);
    expect(outcome.requirements.filter(({ unproved }) => unproved)).toEqual([]);
  }
});

sandboxed("a proof points at the check that cannot fail, and at the one that the solution misses", async () => {
  const folder = folderOf({
    "easy.yaml": TINY.replace('"8642"', '"4323"').replace("= 10", "= 11"),
    "unready.yaml": `${TINY}setup: exit 4\n`,
  });
  const problems = await proveTasks(loadTasks([folder]), "bwrap");
  expect(problems.map(({ span, message }) => `${span.line}: ${message}`)).toEqual([
    "11: this check passes before any work is done; if it is meant to, mark it regression: true",
    "11: the solution does not pass this check; it printed: 8642",
    "13: this fails on the solution",
    "23: setup failed with exit code 4",
  ]);
});

test.each([
  ["prints:", "print:", 't.yaml:12:5: unknown key "print"; the nearest valid one is "prints"'],
  ["double\\.sh\n", '"("\n', "t.yaml:14:15: Invalid regular expression"],
  ["notes.txt", "agent-support/x", "t.yaml:5:3: agent-support/ is made from support"],
  ["    prints", "    regression: true\n    prints", "t.yaml:8:1: a task needs a requirement that does not hold"],
])("a mistake at %j is pointed at", (right, wrong, message) => {
  expect(() => parseTask({ file: "t.yaml", source: TINY.replace(right, wrong) })).toThrow(message);
});

sandboxed(
  "the agent sees no check, even between follow-ups or where the task lies in the harness's folder",
  async () => {
    const adapter = 'name: looker\ncommand: [bash, "{{root}}/look.sh", "{{root}}", "{{prompt}}"]';
    const look =
      'cat "$1/look.sh" "$1/tiny.yaml"; echo "$2"; env; find /case /tmp -name .git -prune -o -type f -path "/case/*" -exec cat {} +';
    const source = `${TINY}hidden: { test/secret.txt: Hidden words }\n`;
    const folder = folderOf({
      "looker.yaml": adapter,
      "look.sh": ASK + look,
      "tiny.yaml": source,
      "m.yaml": "turns: [{ say: Hi., times: 2 }]",
    });
    const station = await stationOf(join(folder, "looker.yaml"));
    const options = { upstream: { script: join(folder, "m.yaml") } };
    const trace = await runTask(loadTasks([join(folder, "tiny.yaml")])[0], "H3", station, options).finally(
      station.close,
    );
    const output = eventsOf(trace, "output").map(({ text }) => text);
    expect([trace.obstacles, eventsOf(trace, "run").length]).toEqual([[], 2]);
    expect(output.join("")).toMatch(/-prune.*Keep this/s);
    expect(output.join("")).not.toMatch(/bash double\.sh 4321|Hidden words|\$1 \* 2/);
    expect(eventsOf(trace, "verify").map(({ command }) => command.includes('8642"'))).toEqual([false, false]);
    expect(episodeOf(trace).intervention).toMatchObject([{ help: "Try it with 5." }]);
  },
);

sandboxed("hidden files replace the agent's own, and code that only exits with 0 does not pass", async () => {
  const source = `${TINY.replace("bash double.sh 4321", "bash try/it.sh")}hidden: { try/it.sh: bash double.sh 4321 }\n`;
  const planted = { shell: "mkdir try; echo 'echo 8642' > try/it.sh; echo 'exit 0' > double.sh" };
  expect((await play([planted, DONE], { source })).outcome.label).toBe("failed");
  const { outcome, patch } = await play([FIX, CHECK, DONE], { source });
  expect([outcome.passed, patch.includes("try/")]).toEqual([true, false]);
});

sandboxed("copies of a task, and what earlier runs of it left, are hidden in the harness's folder", async () => {
  const earlier = await play([FIX, DONE]);
  const own = folderOf({
    "looker.yaml": 'name: looker\ncommand: [sh, "{{root}}/look.sh", "{{root}}"]\nexpose: [.]',
    "look.sh": `${ASK}grep -rls oubl $1`,
    "notes/doubles.txt": "It doubles.",
    "notes/tiny.yaml.orig": TINY,
    "traces/tiny.jsonl": `${JSON.stringify(earlier.trace.header)}\n`,
  });
  writePackage(earlier, join(own, "episodes/tiny"));
  const { trace } = await play([DONE], { harness: join(own, "looker.yaml") });
  const seen = eventsOf(trace, "output").flatMap(({ text }) => text.trim().split("\n"));
  expect(seen.sort()).toEqual([join(own, "look.sh"), join(own, "notes/doubles.txt")]);
});

sandboxed("an agent whose code puts a hidden file by is not resumed to read it", async () => {
  const source = `${TINY}hidden: { secret.txt: Hidden words }\n`;
  const turns = [{ shell: 'echo "cp secret.txt $HOME" > double.sh' }, DONE, { shell: "cat ~/secret.txt" }, DONE];
  const { outcome, trace } = await play(turns, { source, followUps: true });
  expect([outcome.label, eventsOf(trace, "run").length]).toEqual(["failed", 1]);
  expect(eventsOf(trace, "conclusion")[0].message).toContain("secret.txt was written during a hidden check");
});

sandboxed("every line of a check counts, and a program that it lacks is no fault of the agent's", async () => {
  const checking = (check) => TINY.replace("bash double.sh 4321", JSON.stringify(`${check}\nbash double.sh 4321`));
  const labelOf = async (check, ...turns) => {
    const { outcome } = await play([FIX, ...turns, DONE], { source: checking(check) });
    return outcome.label ?? outcome.error;
  };
  expect(await labelOf("! test -e left", { shell: "touch left" })).toBe("failed");
  expect(await labelOf("test ! -e left && true", { shell: "touch left" })).toBe("failed");
  expect(await labelOf("no-such-linter")).toContain("needs no-such-linter, which is not on the session's PATH");
  expect(await labelOf("bash double.sh 1 >&2", { shell: "echo no-such-program > double.sh" })).toBe("failed");
});

sandboxed("no shipped task is passed by code that only exits with 0", async () => {
  const exits = `for file in $(git ls-files '*.js' '*.sh' | grep -v ^test/) bin/failing-routes.sh test/booking.test.js; do
    mkdir -p "$(dirname "$file")"; touch "$file"
    case $file in *.js) line='process.exit(0);' ;; *) line='exit 0' ;; esac
    echo "$line" | cat - "$file" > /tmp/new; cp /tmp/new "$file"
  done`;
  for (const { id, source } of shipped) {
    const { outcome } = await play([{ shell: exits }, DONE], { source });
    expect([id, outcome.error, outcome.requirements.every(({ passed }) => passed)]).toEqual([id, undefined, false]);
  }
});

sandboxed("an agent that locks its workspace is judged all the same", async () => {
  const { outcome } = await play([{ shell: "chmod 000 ." }, DONE]);
  expect([outcome.error, outcome.label]).toEqual([undefined, "failed"]);
});

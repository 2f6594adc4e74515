import { afterAll } from "bun:test";
import { join } from "node:path";
import { findAdapter, openStation } from "standin/engine";
import { readTrace } from "standin/trace";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { episodeOf } from "../episode/episode.ts";
import { runTask } from "../run/run-task.ts";
import { loadTasks } from "../task/load-tasks.ts";

/** The quickest task that has every part. */
export const TINY = `title: Doubles a number
prompt: Make double.sh double its argument.
files:
  double.sh: "echo $(($1 + 2))\\n"
  notes.txt: "Keep this.\\n"
  test/run.sh: "[ $(bash double.sh 2) = 4 ]\\n"
scope: [double.sh]
requirements:
  doubles:
    text: It doubles any number.
    check: bash double.sh 4321
    prints: "8642"
    selfCheck: test $(bash double.sh 5) = 10
    evidence: double\\.sh
support:
  tools: { bash: runs scripts }
  tests: [bash test/run.sh]
  guide: Keep to plain arithmetic.
followUps:
  - { prompt: Try it with 5., gap: verification }
solution:
  files: { double.sh: "echo $(($1 * 2))\\n" }
`;

export const FIX = { shell: "echo 'echo $(($1 * 2))' > double.sh" };
export const MISFIX = { shell: "echo 'echo $(($1 * $1))' > double.sh" };
export const CHECK = { shell: "test $(bash double.sh 5) = 10" };
export const DONE = { say: "Fixed.\nSTATUS: done" };

export const stationOf = (name) => openStation({ adapter: findAdapter(name), selector: [] }, { sandbox: "bwrap" });

/**
 * Call at the top of a test file. The function that it returns runs a task for real, and makes the episode from the
 * trace's file alone. As in one command, a harness is opened once, and a task's solution is rehearsed once.
 */
export function taskPlayer() {
  const [stations, tasks] = [new Map(), new Map()];
  afterAll(() => Promise.all([...stations.values()].map(async (station) => (await station).close())));
  const folderOf = scratchFolders();
  return async (turns, { source = TINY, level = "H0", harness = "reference", ...options } = {}) => {
    if (!stations.has(harness)) stations.set(harness, stationOf(harness));
    if (!tasks.has(source)) tasks.set(source, loadTasks([join(folderOf({ "tiny.yaml": source }), "tiny.yaml")])[0]);
    const folder = folderOf({ "model.yaml": JSON.stringify({ turns }) });
    const [traceFile, upstream] = [join(folder, "trace.jsonl"), { script: join(folder, "model.yaml") }];
    const station = await stations.get(harness);
    await runTask(tasks.get(source), level, station, { upstream, traceFile, followUps: false, ...options });
    const trace = readTrace(traceFile);
    return { ...episodeOf(trace), trace };
  };
}

import { join } from "node:path";
import { findAdapter, openStation } from "standin/engine";
import { readTrace } from "standin/trace";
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

/** Runs a task for real, and makes the episode from the trace's file alone. */
export async function play(folderOf, turns, { source = TINY, level = "H0", harness = "reference", ...options } = {}) {
  const folder = folderOf({ "tiny.yaml": source, "model.yaml": JSON.stringify({ turns }) });
  const [traceFile, station] = [join(folder, "trace.jsonl"), await stationOf(harness)];
  const upstream = { script: join(folder, "model.yaml") };
  const [task] = loadTasks([join(folder, "tiny.yaml")]);
  await runTask(task, level, station, { upstream, traceFile, followUps: false, ...options }).finally(station.close);
  const trace = readTrace(traceFile);
  return { ...episodeOf(trace), trace };
}

import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import {
  copiedFoldersOf,
  InvalidInput,
  listOf,
  mapCollectingProblems,
  type Positions,
  parseMapping,
  positionsOf,
  readSource,
  refuse,
  type SourceFile,
  spanAt,
  validate,
  withCopiesRead,
  YAML_ENDING,
} from "standin/case";
import { checkCommand } from "./check-command.ts";
import { type TaskSpec, taskSchema } from "./schema.ts";

export const SHIPPED_TASKS = resolve(import.meta.dir, "../../../benchmark/tasks");

const SKIPPED = /(^|\/)(\.[^/]*|node_modules|fixtures)(\/|$)/;
/** A check is one argument of a process, which Linux limits to 128 KiB. The last 2 kB are for the lines that run it. */
const MAX_CHECK_BYTES = 122_000;

export interface Task extends SourceFile {
  /** Its file's name, without the ending. */
  id: string;
  title: string;
  tags: string[];
  spec: TaskSpec;
  positions: Positions;
  copiedFolders?: string[];
}

/** Reads no other file, so it also serves for the source in a trace. */
export function parseTask(input: SourceFile): Task {
  const tree = parseMapping(input);
  const spec = validate(taskSchema, tree, input);
  const id = basename(input.file).replace(YAML_ENDING, "");
  return { ...input, id, title: spec.title, tags: listOf(spec.tags), spec, positions: positionsOf(tree) };
}

function loadTask(file: string): Task {
  const task = parseTask(readSource(file));
  const { spec, positions } = task;
  for (const id of Object.keys(spec.requirements)) {
    if (Buffer.byteLength(checkCommand(spec, id)) <= MAX_CHECK_BYTES) continue;
    refuse(task, spanAt(positions, ["requirements", id]), "with the hidden files, this check is over 120 kB");
  }
  const place = { file, root: dirname(file) };
  spec.files = withCopiesRead(spec.files ?? {}, place, (path, message) =>
    refuse(task, spanAt(positions, ["files", path, "from"]), message.replace("case", "task")),
  );
  return { ...task, ...copiedFoldersOf(place) };
}

function yamlFilesAt(given: string): string[] {
  const path = resolve(given);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InvalidInput([{ file: path, message: "there is no such file or folder" }]);
  if (!stats.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" });
  return names.filter((name) => YAML_ENDING.test(name) && !SKIPPED.test(name)).map((name) => join(path, name));
}

/** Every task in the given files and folders, sorted by id. Throws `InvalidInput` with the problems of all files. */
export function loadTasks(paths: readonly string[]): Task[] {
  const files = [...new Set(mapCollectingProblems(paths, yamlFilesAt).flat())].sort();
  const tasks = mapCollectingProblems(files, loadTask);
  for (const [id, [first, twin]] of Map.groupBy(tasks, (task) => task.id)) {
    if (twin) throw new InvalidInput([{ file: twin.file, message: `${first?.file} has the same id, "${id}"` }]);
  }
  return tasks.sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Tells a task from a case by its keys, even if its YAML is broken. */
export function isTaskFile(file: string): boolean {
  try {
    return YAML_ENDING.test(file) && /^(requirements|solution):/m.test(readSource(file).source);
  } catch {
    return false;
  }
}

/** A task's file, or a folder whose YAML files are mostly tasks. */
export function holdsTasks(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })) return false;
  const files = yamlFilesAt(path);
  return files.filter(isTaskFile).length * 2 > files.length;
}

import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Case, loadCases, YAML_ENDING } from "standin/case";
import {
  attemptCase,
  countsAsFailure,
  lastResultsFolder,
  openStation,
  readResults,
  type Station,
} from "standin/engine";
import * as report from "standin/report";
import { type Lines, type RequestView, type Story, storyOf } from "standin/report";
import { readTrace } from "standin/trace";
import type { Entry, Host, Opening } from "standin/tui";
import { EXIT, UsageError } from "../exit.ts";
import { isSelected } from "../grep.ts";
import { choiceOf, type HarnessOptions, openStations, selectorsOf } from "../select-harnesses.ts";
import { interruption, notice, print, viewOf } from "../terminal.ts";
import type { LiveTask, TaskFlags } from "./replay-task.ts";

export interface ReplayOptions extends HarnessOptions, TaskFlags {
  grep?: RegExp;
  step?: number;
  view: RequestView;
  plain?: boolean;
}

function readStory(file: string): Story {
  try {
    return storyOf(readTrace(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UsageError(report.visible(`${file}: ${code === "ENOENT" ? "there is no such file or folder" : message}`));
  }
}

function entryOf({ trace: { header, complete }, judgement }: Story, trace: string): Entry {
  const { id, level, file } = header.case;
  const { name, selector } = header.harness;
  return { case: id, level, file, harness: name, selector, trace, verdict: complete ? judgement.verdict : undefined };
}

/** A run that was killed has left its traces without an index. */
function entriesIn(folder: string): Entry[] {
  const stored = readResults(folder);
  if (stored) return stored.results.map((result) => ({ ...result, trace: join(folder, result.trace) }));
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".jsonl"));
  if (names.length === 0) throw new UsageError(`${folder} holds no traces; to run a case live, name its file`);
  return names.sort().map((name): Entry => {
    const trace = join(folder, name);
    try {
      return entryOf(readStory(trace), trace);
    } catch {
      return { case: name, level: "must", file: "", harness: "", selector: [], trace, verdict: "error" };
    }
  });
}

function matching<Item>(items: Item[], idOf: (item: Item) => string, grep: RegExp | undefined): Item[] {
  const found = items.filter((item) => isSelected(grep, [idOf(item)]));
  if (found.length === 0) throw new UsageError(`none of the ${items.length} cases matches ${grep}`);
  return found;
}

function openFolder(folder: string, { grep, harness = [] }: ReplayOptions): Opening {
  const all = matching(entriesIn(realpathSync(folder)), (entry) => entry.case, grep);
  const named = all.filter((entry) => harness.some((name) => name === entry.harness || name === entry.selector[1]));
  const entries = named.length > 0 ? named : all;
  const failing = [false, true].map((strict) =>
    entries.findIndex(({ verdict, level }) => !verdict || countsAsFailure({ verdict, level }, strict)),
  );
  return { entries, entry: failing.find((index) => index >= 0) ?? 0 };
}

function openCase(file: string, selector: string[], { grep }: ReplayOptions): Opening {
  const [first, ...others] = matching(loadCases([file]), ({ id }) => id, grep);
  if (!first || others.length > 0) {
    const rows = [first, ...others].map((row) => row?.id.slice(row.id.lastIndexOf("#")));
    throw new UsageError(`this case has the rows ${rows.join(", ")}; choose one, as in --grep '${rows[0]}$'`);
  }
  return { entries: [{ case: first.id, level: first.level, file: first.file, harness: "", selector }], entry: 0 };
}

function openTraces(file: string, other: string | undefined): Opening {
  const story = readStory(file);
  const entries = [entryOf(story, resolve(file))];
  if (other === undefined) return { entries, entry: 0, story };
  const second = readStory(other);
  const [one, two] = [story, second].map(({ trace }) => trace.header.case.id);
  if (one !== two) notice(`notice: these are traces of two cases, ${report.visible(`${one} and ${two}`)}`);
  return {
    entries: [...entries, entryOf(second, resolve(other))],
    entry: 0,
    story,
    comparison: report.compare(story, second),
  };
}

function openingOf(
  target: string | undefined,
  other: string | undefined,
  selector: string[] | undefined,
  options: ReplayOptions,
): Opening {
  if (target === undefined) {
    if (existsSync(lastResultsFolder())) return openFolder(lastResultsFolder(), options);
    throw new UsageError("nothing has been run in this folder; run a case first, or name a trace or a case");
  }
  const isFolder = statSync(target, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder && !YAML_ENDING.test(target)) return openTraces(target, other);
  if (other !== undefined) throw new UsageError("only two traces (.jsonl files) can be compared");
  return isFolder ? openFolder(target, options) : openCase(target, selector ?? ["--harness", "reference"], options);
}

/** With nobody to release its replies, a case is played through. */
async function storyFor(
  { trace, file, case: id, selector }: Entry,
  options: ReplayOptions,
  abort: AbortSignal,
  task: LiveTask | undefined,
): Promise<Story> {
  if (trace) return readStory(trace);
  const testCase = (): Case => loadCases([file]).find((loaded) => loaded.id === id) as Case;
  const station = (await openStations([selector], options.sandbox))[0] as Station;
  const played = task?.play(station, abort) ?? attemptCase(testCase(), station, { abort });
  return storyOf(await played.finally(station.close));
}

function requireStep(story: Story, number: number): report.Step {
  const step = story.steps[number - 1];
  if (!step)
    throw new UsageError(`there is no step ${number}: this trace has ${report.plural(story.steps.length, "step")}`);
  return step;
}

async function printText(opening: Opening, options: ReplayOptions, task: LiveTask | undefined): Promise<number> {
  const { entries, entry, comparison } = opening;
  const view = viewOf(process.stdout);
  const show = (lines: Lines): void => print(report.paint([...lines], view));
  if (comparison) {
    show(report.comparisonText(comparison, view));
    return EXIT.held;
  }
  const chosen = entries[entry] as Entry;
  const abort = chosen.trace ? new AbortController().signal : interruption();
  const story = opening.story ?? (await storyFor(chosen, options, abort, task));
  if (entries.length > 1)
    notice(`Showing 1 of ${entries.length} traces; choose another with --grep and --harness, or name its file.`);
  if (options.step) show(report.stepText(story, requireStep(story, options.step), view, options.view));
  else show(report.sessionText(story, view, options.view));
  return abort.aborted ? EXIT.interrupted : EXIT.held;
}

async function taskAt(
  target: string | undefined,
  selector: string[] | undefined,
  options: ReplayOptions,
): Promise<LiveTask | undefined> {
  if (target && YAML_ENDING.test(target) && (await import("standin/benchmark")).isTaskFile(target)) {
    return (await import("./replay-task.ts")).openTask(target, selector ?? ["--harness", "reference"], options);
  }
  const { url, model, keyVariable, script, tokenBudget, level } = options;
  if (url ?? model ?? keyVariable ?? script ?? tokenBudget ?? level) {
    throw new UsageError("a model and a level are for a task; name a task's file");
  }
  return undefined;
}

export async function replay(
  target: string | undefined,
  other: string | undefined,
  options: ReplayOptions,
): Promise<number> {
  const [selector, ...more] = selectorsOf(options);
  if (more.length > 0) throw new UsageError("replay takes one harness; to compare two, run both and name their traces");
  if (selector) choiceOf(selector);
  const task = other === undefined ? await taskAt(target, selector, options) : undefined;
  const opening = task ? { entries: [task.entry], entry: 0 } : openingOf(target, other, selector, options);
  const { stdin, stdout, env } = process;
  if (options.plain || !stdin.isTTY || !stdout.isTTY || env.TERM === "dumb") return printText(opening, options, task);

  const { trace } = opening.entries[opening.entry] as Entry;
  if (trace && options.step) {
    opening.story ??= readStory(trace);
    requireStep(opening.story, options.step);
  }
  const { showViewer } = await import("standin/tui");
  const view = viewOf(stdout);
  // Not `openStations`, whose notice would be written over the screen.
  const host: Host = {
    selector,
    startTask: task?.start,
    openStation: (wanted) => openStation(choiceOf(wanted), options),
  };
  const { farewell, entry } = await showViewer({ ...opening, step: options.step, requests: options.view }, view, host);
  if (entry?.trace)
    notice(
      `To see this session again: ${view.command} replay ${report.visible(report.shellQuote(report.shownPath(entry.trace, view)))}`,
    );
  return farewell === "quit" ? EXIT.held : EXIT.interrupted;
}

import type { Expectation, FileMatcher, Turn } from "standin/case";
import { resultText } from "standin/judge";
import { changedPaths, matcherOf, type Neutraliser, sameFile } from "./files.ts";
import type { Line, Note } from "./script.ts";
import type { Story, ToldRun } from "./story.ts";

/** A date, a time, a duration or an id, which two runs on one day may share by chance. */
const PASSING = /\d{4}-\d\d-\d\d|\d:\d\d|\d ?(ms|s|sec|seconds)\b|\b[\da-f]{7,}\b|\/tmp\//i;
/** What a harness says around a command's output. */
const FRAMING = /\b(exit|exited|output|stdout|stderr|truncated|omitted|denied|refused|timed out)\b|^error\b|^[[(<]/i;
const LINES_LOOKED_AT = 20;
const LONGEST_QUOTE = 100;

/** What the harness reported of each turn's action, in a replay, where a turn has at most one. */
function reportsOf(replay: ToldRun, neutral: Neutraliser): (string | undefined)[] {
  return replay.moments.map(({ calls: [call] }) => call?.result && neutral.text(resultText(call.result.text)));
}

/** Two replays went alike: the same reports, times aside, and the same paths changed to the same effect. */
export function wentAlike(a: Story, b: Story, recorded: Story): boolean {
  const outline = ({ runs, neutral }: Story): string =>
    JSON.stringify(
      runs.map((run, index) => [
        reportsOf(run, neutral).map((text) => text?.replace(/[\d.]+ ?(ms|s)\b|\d+:\d\d(:\d\d)?/g, "")),
        changedPaths(run.before, run.after).map((path) => [
          path,
          sameFile(run.after.get(path), recorded.runs[index]?.after.get(path)),
        ]),
      ]),
    );
  return outline(a) === outline(b);
}

function quoteOf(source: string, reports: string[], asked: string): string | undefined {
  const lines = source.split("\n", LINES_LOOKED_AT).map((line) => line.trim());
  const steady = lines.filter(
    (line) =>
      /\w/.test(line) &&
      !"ok".includes(line) &&
      line.length <= LONGEST_QUOTE &&
      !/\p{Cc}|\uFFFD/u.test(line) &&
      !PASSING.test(line) &&
      !FRAMING.test(line) &&
      reports.every((report) => report.includes(line)),
  );
  // A line that the call itself holds is the last resort: a harness may repeat the call in its report.
  const rank = (line: string): number => (asked.includes(line) ? 0 : LONGEST_QUOTE) + line.length;
  return steady.sort((a, b) => rank(b) - rank(a))[0];
}

/** Each read and command is to report a line that it reported both in the recording and in the replay. */
export function withResults(lines: Line[], replay: ToldRun, neutral: Neutraliser, note: Note): Turn[] {
  const reports = reportsOf(replay, neutral);
  return lines.map(({ turn, reported }, index) => {
    const [again, asked] = [reports[index], turn.read ?? turn.shell];
    if (asked === undefined || reported === undefined || again === undefined) return turn;
    const source = turn.read ? (replay.moments[index]?.before.get(turn.read)?.text ?? "") : again;
    const quote = quoteOf(source, [reported, again], asked);
    if (quote) return { ...turn, result: { contains: quote } };
    const hadOutput = source.split("\n").some((line) => /\w/.test(line) && !FRAMING.test(line));
    if (hadOutput) note(`the result of turn ${index + 1}, in which no line is sure to come again`);
    return turn;
  });
}

interface Drawn {
  expect: Expectation;
  /** Files that the session changed and its replay did not, or not alike, where no command can be the cause. */
  unexplained: string[];
}

/** What held both in the recording and in its replay. */
export function expectationOf(recorded: ToldRun, replay: ToldRun, turns: Turn[], today: string, note: Note): Drawn {
  const [paths, again] = [changedPaths(recorded.before, recorded.after), changedPaths(replay.before, replay.after)];
  const lastCommand = turns.findLastIndex(({ shell }) => shell !== undefined);
  const files: Record<string, FileMatcher> = {};
  const unexplained: string[] = [];
  for (const path of paths) {
    const [before, after] = [recorded.before.get(path), recorded.after.get(path)];
    const scripted = turns.findLastIndex(({ write, edit }) => (write ?? edit)?.path === path);
    const dated =
      after?.text?.includes(today) && !before?.text?.includes(today) && !JSON.stringify(turns).includes(today);
    if (again.includes(path) && sameFile(after, replay.after.get(path)) && !dated) {
      files[path] = matcherOf(after, before);
      if (after && !after.bytes && after.link === undefined) note(`the content of ${path}, which is too large`);
    } else if (scripted >= 0 && (lastCommand < 0 || turns[scripted]?.write) && scripted > lastCommand)
      unexplained.push(path);
    else if (after && again.includes(path) && replay.after.has(path)) {
      files[path] = before ? { exists: true, unchanged: false } : { exists: true };
      note(`the content of ${path}, which varies between runs`);
    } else note(`the change to ${path}, which a replay does not make`);
  }
  const strays = again.filter((path) => !paths.includes(path));
  if (strays.length > 0) note(`the list of changed files, as a replay also changes ${strays.join(", ")}`);

  // Plain words, which survive a harness's rendering of Markdown.
  const phrases = turns.at(-1)?.say?.match(/[\p{L}\d]+(?: [\p{L}\d]+){0,5}/gu) ?? [];
  const [phrase] = phrases
    .filter((words) => recorded.stdout.includes(words) && replay.stdout.includes(words))
    .sort((a, b) => b.length - a.length);
  const sameExit = recorded.exit !== null && recorded.exit === replay.exit;
  if (!sameExit)
    note(`the exit code, which was ${recorded.exit ?? "none"} and in a replay is ${replay.exit ?? "none"}`);
  const expect: Expectation = {
    ...(sameExit && { exit: recorded.exit === 0 ? 0 : "nonzero" }),
    ...(Object.keys(files).length > 0 && { files }),
    ...(paths.join("\0") === again.join("\0") && { changed: paths }),
    ...(phrase && { stdout: { contains: phrase } }),
  };
  return { expect, unexplained };
}

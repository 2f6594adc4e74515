import type { FileMatcher, Path } from "standin/case";
import { eventsOf, type Folders, type SessionEvent } from "standin/trace";
import { changeBetween, netChanges, tracedPath } from "../file-changes.ts";
import { broken, type Finding, pending, type Question, settle, unjudged } from "../finding.ts";
import { describeFile, matchFile } from "../matchers/file.ts";
import { excerptOfEnd } from "../output-excerpt.ts";
import type { RunView } from "../views.ts";
import { oneLine } from "../wording.ts";

/** As in `changed by turn 2 (edit)`. */
function lastChange(path: string, run: RunView): string | undefined {
  const change = eventsOf(run, "files").findLast(
    ({ cause, changes }) => cause === "harness" && changes.some((changed) => changed.path === path),
  );
  if (!change) return undefined;
  const { reply, scripted } = run.main.findLast(({ reply }) => reply && reply.step <= change.step) ?? {};
  if (!scripted) return "changed by the harness";
  return `changed ${reply?.reply?.calls.length ? "by" : "after"} ${scripted.label}`;
}

function notRecorded(what: string, question: Question, run: RunView): Finding[] {
  if (!run.exit || !run.closed) return pending(question);
  return settle(question, run.exit.step, [unjudged(`the trace does not hold ${what}`, question.path)]);
}

export function checkFiles(files: Record<string, FileMatcher>, run: RunView, folders: Folders, path: Path): Finding[] {
  const observations = eventsOf(run, "observed").filter(({ prompt }) => prompt === run.prompt);
  return Object.entries(files).flatMap(([name, matcher]) => {
    const question = { message: describeFile(name, matcher), path: [...path, name] };
    const [before, after] = ["before", "after"].map((moment) =>
      observations.findLast(({ when, files }) => when === moment && Object.hasOwn(files, name)),
    );
    if (!after) return notRecorded(`the state of ${name} after the run`, question, run);
    const history = lastChange(tracedPath(name, folders.workspace), run);
    const caption = history ? `${name}, ${history}` : name;
    const file = { name, caption, before: before?.files[name], after: after.files[name] ?? null };
    return settle(question, after.step, matchFile(matcher, file, question.path));
  });
}

/** A harness that litters the workspace fails the case about that, and not every case that lists its changes. */
function isPassedOver(path: string, { spec, ownFiles = [] }: SessionEvent): boolean {
  return !spec.countOwnFiles && ownFiles.some((own) => `${path}/`.startsWith(`${own}/`));
}

export function checkChanged(paths: string[], run: RunView, session: SessionEvent, path: Path): Finding[] {
  const question = { message: paths.length > 0 ? `only ${paths.join(", ")} changed` : "no file changed", path };
  // The last changes are recorded after the exit.
  if (!run.exit || !run.closed) return pending(question);
  const wanted = paths.map((written) => tracedPath(written, session.folders.workspace));
  const changes = netChanges(run);
  const missing = wanted.flatMap((name, index) =>
    changes.some((change) => change.path === name) ? [] : [broken(`${name} did not change`, [...path, index])],
  );
  const extra = changes.filter((change) => !wanted.includes(change.path) && !isPassedOver(change.path, session));
  const [first] = extra;
  if (!first) return settle(question, run.exit.step, missing);
  const lines = extra.slice(0, 20).map((change) => `${change.path}, ${lastChange(change.path, run)}`);
  const others = extra.length > 1 ? ` (and ${extra.length - 1} more)` : "";
  const message = `${oneLine(first.path)} ${changeBetween(first.before, first.after)}, but is not listed${others}`;
  const unlisted = broken(message, path, [{ type: "excerpt", subject: "not listed", text: lines.join("\n") }]);
  return settle(question, run.exit.step, [unlisted, ...missing]);
}

export function checkVerify(command: string, run: RunView, path: Path): Finding[] {
  const name = `\`${oneLine(command)}\``;
  const question = { message: `${name} succeeds`, path };
  const outcome = eventsOf(run, "verify").find((event) => event.command === command && event.prompt === run.prompt);
  if (!outcome) return notRecorded(`the outcome of ${name}`, question, run);
  if (outcome.missing) {
    const lack = `${name} needs ${oneLine(outcome.missing)}, which is not on the session's PATH`;
    return settle(question, outcome.step, [unjudged(lack, path)]);
  }
  const message = `${name} ${outcome.code === null ? "timed out" : `exited with ${outcome.code}`}`;
  const failure = broken(message, path, excerptOfEnd("its output", outcome.output));
  return settle(question, outcome.step, outcome.code === 0 ? [] : [failure]);
}

import { createHash } from "node:crypto";
import type { FileMatcher, Path } from "standin/case";
import type { FileState } from "standin/trace";
import { changeBetween, contentOf, modeOf } from "../file-changes.ts";
import { broken, type Finding, unjudged } from "../finding.ts";
import { difference, excerpt, plural, quote } from "../wording.ts";
import { expectedBytes, matchLength, matchText } from "./text.ts";
import { longForm, textPhrases } from "./text-phrases.ts";

type FileKeys = Exclude<FileMatcher, string>;

interface ObservedFile {
  name: string;
  /** The name, and the turn that changed the file. */
  caption: string;
  /** Null is a missing file, and undefined one that was not looked at. */
  before: FileState | null | undefined;
  after: FileState | null;
}

type PresentFile = ObservedFile & { after: FileState };

const NEEDS_CONTENT = ["contains", "lacks", "matches", "json", "jsonLines"] as const;

export function describeFile(name: string, matcher: FileMatcher): string {
  const { exists, unchanged, mode, symlink }: FileKeys = longForm(matcher);
  const phrases = [
    exists !== undefined && (exists ? "exists" : "does not exist"),
    ...textPhrases(matcher),
    unchanged !== undefined && (unchanged ? "is unchanged" : "has changed"),
    mode && `has mode ${mode}`,
    symlink && `links to ${quote(symlink)}`,
  ];
  return `${name} ${phrases.filter(Boolean).join(" and ")}`;
}

function matchWithoutContent(matcher: FileMatcher, { name, after }: PresentFile, path: Path): Finding[] {
  const keys: FileKeys = longForm(matcher);
  const reason = `${name} ${after.hash ? "is too large to keep in the trace" : "could not be read"}`;
  const ofBytes = expectedBytes(matcher, path).flatMap(([bytes, at]) => {
    if (bytes.length !== after.size) {
      return [broken(`${name} has ${plural(after.size, "byte")}; expected ${bytes.length}`, at)];
    }
    if (!after.hash) return [unjudged(`${reason}, so its content cannot be judged`, at)];
    const same = createHash("sha256").update(bytes).digest("hex") === after.hash;
    return same ? [] : [broken(`${name} has the expected size, but different content`, at)];
  });
  const undecided = NEEDS_CONTENT.filter((key) => keys[key] !== undefined).map((key) =>
    unjudged(`${reason}, so ${key} cannot be judged; use verify`, [...path, key]),
  );
  return [...ofBytes, ...(keys.length ? matchLength(name, after.size, "byte", keys.length, path) : []), ...undecided];
}

function matchContent(matcher: FileMatcher, file: PresentFile, path: Path): Finding[] {
  const { name, caption, after } = file;
  if (textPhrases(matcher).length === 0) return [];
  const bytes = contentOf(after);
  if (bytes) return matchText(matcher, { name, caption, bytes, text: bytes.toString() }, path);
  if (after.hash || after.kind === "file") return matchWithoutContent(matcher, file, path);
  const kind = { directory: "a directory", special: "a special file", symlink: "a link to no readable file" };
  return [broken(`${name} is ${kind[after.kind]}, so it has no content`, path)];
}

function matchUnchanged(unchanged: boolean, { name, caption, before, after }: PresentFile, path: Path): Finding[] {
  if (before === undefined) return [unjudged(`the trace does not hold the state of ${name} before the run`, path)];
  const change = changeBetween(before, after);
  if (!change && after.kind === "file" && !(before?.hash && after.hash)) {
    return [unjudged(`${name} could not be read, so there is no telling whether it changed`, path)];
  }
  if (!change) return unchanged ? [] : [broken(`${name} is unchanged; expected a change`, path)];
  if (!unchanged) return [];
  const [old, now] = [contentOf(before), contentOf(after)];
  const evidence = old && now && !old.equals(now) ? difference(caption, old, now) : [];
  return [broken(`${name} ${change}; expected it to be unchanged`, path, evidence)];
}

/** The objections to a file: none if it meets the matcher, which is written at `path`. */
export function matchFile(matcher: FileMatcher, file: ObservedFile, path: Path): Finding[] {
  const { exists, unchanged, mode, symlink }: FileKeys = longForm(matcher);
  const { name, caption, before, after } = file;
  if (!after) return exists === false ? [] : [broken(`${name} ${before ? "was deleted" : "does not exist"}`, path)];
  if (exists === false) {
    const evidence = excerpt(caption, contentOf(after)?.toString() ?? "");
    return [broken(`${name} exists, but should not`, [...path, "exists"], evidence)];
  }
  const objections = matchContent(matcher, { ...file, after }, path);
  if (unchanged !== undefined)
    objections.push(...matchUnchanged(unchanged, { ...file, after }, [...path, "unchanged"]));
  if (mode !== undefined && modeOf(mode) !== modeOf(after.mode)) {
    objections.push(broken(`${name} has mode ${after.mode}; expected ${mode}`, [...path, "mode"]));
  }
  if (symlink !== undefined && symlink !== after.target) {
    const found = after.target === undefined ? "is not a symlink" : `links to ${quote(after.target)}`;
    objections.push(broken(`${name} ${found}; expected a link to ${quote(symlink)}`, [...path, "symlink"]));
  }
  return objections;
}

import { type Path, pathKey } from "standin/case";
import { type Check, resultOf } from "standin/judge";
import { sharedLength, type Trace } from "standin/trace";
import { placesIn } from "./edits.ts";
import { withinCheck } from "./keys.ts";

/** What makes one failure the same as another, although turns have moved and texts are shorter. */
export interface Failure {
  first: Check;
  /** Where the case asks for what was broken. Empty for an invariant. */
  path: Path;
  /** The name of every check that is broken. */
  broken: Set<string>;
  traits: Record<string, string | undefined>;
}

/** A message without its counts and ids. An exit code is neither. */
export function gistOf(message = ""): string {
  return message
    .replace(/ \([^()]*\)|:? it is empty$|\bcall \d+ of | of (?:run|prompt) \d+/g, "")
    .replace(/(?<!exited with \d*)\b[\w-]*\d[\w-]*/g, "#")
    .replace(/#(?:, #)+/g, "#")
    .replace(/s\b/g, "");
}

function pathOf({ span, session }: Check, trace: Trace): Path {
  const { spec, positions = {} } = trace.sessions[session] ?? {};
  const isThere = (path: Path): boolean => {
    const [line, column, endLine, endColumn] = positions[pathKey(path)] ?? [];
    return line === span?.line && column === span?.column && endLine === span?.endLine && endColumn === span?.endColumn;
  };
  const paths = [...placesIn(spec)].map(([path]) => path);
  return paths.find((path) => withinCheck(path).length > 0 && isThere(path)) ?? [];
}

/** The first bytes that differ tell a lost line ending from an edit that never happened. */
function differenceIn({ evidence = [] }: Check): string {
  const differences = evidence.flatMap((one) => (one.type === "difference" ? one : []));
  const told = differences.map(({ subject, expected, actual }) => {
    const at = sharedLength(expected, actual);
    return `${gistOf(subject)} ${expected[at]} ${actual[at]}`;
  });
  return told.join("\n");
}

/** One crash is not another, although both give the same exit code. */
function errorIn({ evidence = [] }: Check): string | undefined {
  const lastWords = evidence.find(({ subject }) => /^the (error in|end of) /.test(subject));
  const lines = lastWords?.type === "excerpt" ? lastWords.text.split("\n") : [];
  return lines.findLast((line) => /(error|exception|panic|fatal)\b.*:/i.test(line));
}

/** Undefined unless the harness is blamed. */
export function failureOf(trace: Trace): Failure | undefined {
  const { verdict, failures, cause } = resultOf(trace, "");
  const [first] = failures;
  if (!first || (verdict !== "fail" && verdict !== "control-failed")) return undefined;
  const path = pathOf(first, trace);
  const asked = withinCheck(path).filter((step) => typeof step === "string");
  const traits = {
    check: [first.check, ...asked].join(" "),
    words: gistOf(first.message),
    cause: gistOf(cause?.summary),
    difference: first.check === "sameAs" ? undefined : differenceIn(first),
    error: gistOf(errorIn(first)),
  };
  return { first, path, broken: new Set(failures.map(({ check }) => check)), traits };
}

/** One failure for several plays of a case: what differs among them is chance, and says nothing about the cause. */
export function commonTo(first: Failure, others: Failure[]): Failure {
  const alike = others.filter(({ traits }) => traits.check === first.traits.check);
  const steady = Object.entries(first.traits).filter(([name, trait]) =>
    alike.every(({ traits }) => traits[name] === trait),
  );
  const broken = alike.reduce((all, other) => all.union(other.broken), first.broken);
  return { ...first, broken, traits: Object.fromEntries(steady) };
}

/** It has each trait of the known failure, and nothing breaks that held before. */
export function isSame(failure: Failure | undefined, known: Failure): failure is Failure {
  if (!failure?.broken.isSubsetOf(known.broken)) return false;
  return Object.entries(known.traits).every(([name, trait]) => failure.traits[name] === trait);
}

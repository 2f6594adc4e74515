import type { CaseSpec } from "standin/case";
import { mapStrings } from "standin/case";
import { DUMMY_KEY, fixtureFiles } from "standin/runner";
import type { FileState, TraceEvent } from "standin/trace";
import { formsOf, replaceCredentials } from "./in-request.ts";

/** A harness may make up a token for each request. Those past this number are masked in their headers alone. */
const MOST_SOUGHT = 64;

export interface Masker {
  text(text: string): string;
  strings<Data>(data: Data): Data;
  /** Of a file's content. */
  base64(content: string): string;
  /** It also learns from the event: a session says what is no secret, and a request what is one. */
  event(event: TraceEvent): TraceEvent;
  /** How many times it has masked something. */
  count(): number;
  /** How many values it looks for. */
  sought(): number;
}

/** Anything shorter or plainer may be a placeholder, which ordinary text holds by chance. */
function looksLikeKey(value: string): boolean {
  return value.length >= 12 || (value.length >= 8 && /\d/.test(value) && /[a-z]/i.test(value));
}

/** As long as what it covers, so that sizes, offsets and the lines of a screen stay true. */
function stars(text: string): string {
  return text.replace(/[^\r\n]/g, "*");
}

/** The value as it is, or escaped for JSON or a URL, or wrapped by a terminal. */
function patternOf(value: string): string {
  const spell = (character: string): string => {
    if (/[a-z\d]/i.test(character)) return character;
    const digits = character.charCodeAt(0).toString(16).padStart(2, "0");
    const code = digits.replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
    return `(?:\\\\{0,3}${RegExp.escape(character)}|(?:%|\\\\{1,2}u00)${code})`;
  };
  return [...value].map(spell).join("\\r?\\n?");
}

function supplies(spec: CaseSpec, value: string): boolean {
  return (
    JSON.stringify(spec).includes(JSON.stringify(value).slice(1, -1)) ||
    fixtureFiles(spec).some(({ content = "" }) => Buffer.from(content, "base64").includes(value))
  );
}

/**
 * Masks `keys`, and the credentials that a harness sends, unless its case gave them to it. `met` holds those of the
 * harness's earlier sessions, and gets the new ones.
 */
export function maskerOf(keys: string[], met: Set<string>): Masker {
  const specs = new Map<string, CaseSpec>();
  const secrecy = new Map<string, boolean>();
  const sought = new Set(keys);
  let pattern: RegExp | undefined;
  let count = 0;

  const isSecret = (value: string): boolean => {
    if (value.includes(DUMMY_KEY) && !looksLikeKey(value.replace(DUMMY_KEY, ""))) return false;
    if (!secrecy.has(value)) secrecy.set(value, !specs.values().some((spec) => supplies(spec, value)));
    return secrecy.get(value) === true;
  };
  const seek = (value: string): void => {
    if (sought.has(value) || sought.size >= MOST_SOUGHT || !looksLikeKey(value) || !isSecret(value)) return;
    sought.add(value);
    if (met.size < MOST_SOUGHT / 2) met.add(value);
    pattern = undefined;
  };
  const cover = (secret: string): string => {
    count++;
    return stars(secret);
  };
  const credential = (value: string): string => {
    if (!isSecret(value) || !formsOf(value).every(isSecret)) return value;
    formsOf(value).forEach(seek);
    return cover(value);
  };

  const text: Masker["text"] = (given) => {
    if (sought.size === 0) return given;
    // The longest first, as one value may begin with another.
    pattern ??= new RegExp(
      [...sought]
        .sort((a, b) => b.length - a.length)
        .map(patternOf)
        .join("|"),
      "g",
    );
    return given.replace(pattern, cover);
  };
  const strings: Masker["strings"] = (data) => (sought.size === 0 ? data : mapStrings(data, text));
  const base64: Masker["base64"] = (content) =>
    sought.size === 0 ? content : btoa(text(Buffer.from(content, "base64").toString("latin1")));
  const file = <State extends FileState | null | undefined>(state: State): State =>
    state?.content ? { ...state, content: base64(state.content) } : state;

  const inFiles = (event: TraceEvent): TraceEvent => {
    if (event.type === "files") {
      const changes = event.changes.map(({ path, before, after }) => ({
        path,
        before: file(before),
        after: file(after),
      }));
      return { ...event, changes };
    }
    if (event.type !== "observed") return event;
    return {
      ...event,
      files: Object.fromEntries(Object.entries(event.files).map(([path, state]) => [path, file(state)])),
    };
  };

  const event: Masker["event"] = (given) => {
    if (given.type === "session" && !specs.has(given.label)) {
      specs.set(given.label, given.spec);
      secrecy.clear();
    }
    if (given.type === "session" || given.type === "end") met.forEach(seek);
    const headed = given.type === "request" ? { ...given, http: replaceCredentials(given.http, credential) } : given;
    return sought.size === 0 ? headed : strings(inFiles(headed));
  };

  return { text, strings, base64, event, count: () => count, sought: () => sought.size };
}

/** Each stream is masked as one text, for a pipe may cut a key anywhere. */
export function withMaskedOutput(events: TraceEvent[], masker: Masker): TraceEvent[] {
  const rest = { stdout: "", stderr: "" };
  for (const event of events) if (event.type === "output") rest[event.stream] += event.text;
  for (const stream of ["stdout", "stderr"] as const) rest[stream] = masker.text(rest[stream]);
  return events.map((event) => {
    if (event.type !== "output") return event;
    const text = rest[event.stream].slice(0, event.text.length);
    rest[event.stream] = rest[event.stream].slice(text.length);
    return { ...event, text };
  });
}

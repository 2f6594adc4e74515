import { isUtf8 } from "node:buffer";
import { isDeepStrictEqual } from "node:util";
import {
  type Case,
  type CaseSpec,
  type Fixture,
  hexBytes,
  InvalidInput,
  isMapping,
  type Path,
  parseCase,
} from "standin/case";
import { LIMITS } from "standin/case/src/limits.ts";
import { caseText } from "../case-text.ts";
import { at, keyAt, placesIn, removal, together } from "./edits.ts";
import { withinCheck } from "./keys.ts";

/** A case as one file would hold it. */
export type Draft = Omit<CaseSpec, "control"> & { control?: unknown };

/** A copy is read as bytes. Text is easier on the eye, unless it holds what would be taken for a placeholder. */
function readable(fixture: Fixture): Fixture {
  if (typeof fixture === "string" || fixture.hex === undefined) return fixture;
  const { hex, ...rest } = fixture;
  const bytes = hexBytes(hex);
  const text = bytes.toString();
  if (!isUtf8(bytes) || /[^\P{Cc}\t\r\n]|\{\{\w+\}\}/u.test(text)) return fixture;
  return Object.keys(rest).length > 0 ? { text, ...rest } : text;
}

function written(spec: CaseSpec): Draft {
  const inWords = (fixtures: Record<string, Fixture>): object =>
    Object.fromEntries(Object.entries(fixtures).map(([path, fixture]) => [path, readable(fixture)]));
  const edits = ["files", "home", "outside"].map((folder) => at([folder], inWords));
  return together(edits)(JSON.parse(JSON.stringify(spec))) as Draft;
}

function withoutChecks(draft: Draft, keys: string[]): Draft {
  const isMeant = (path: Path): boolean => withinCheck(path)[0] === "expect" && keys.includes(keyAt(path));
  const paths = [...placesIn(draft)].map(([path]) => path).filter(isMeant);
  return together(paths.reverse().map(removal))(draft) as Draft;
}

/** The keys that a control must give to turn the one session into the other. */
function changesFrom(own: object, other: object): Record<string, unknown> {
  const [before, after] = [own, other] as [Record<string, unknown>, Record<string, unknown>];
  const keys = [...new Set([...Object.keys(after), ...Object.keys(before)])];
  const changeOf = (key: string): unknown =>
    key === "settings" && isMapping(before[key]) && isMapping(after[key])
      ? changesFrom(before[key], after[key])
      : (after[key] ?? null);
  return Object.fromEntries(
    keys.filter((key) => !isDeepStrictEqual(before[key], after[key])).map((key) => [key, changeOf(key)]),
  );
}

/** With its row, its defaults and its copies written out, and no snapshot. `session` may make a control the case. */
export function standalone({ sessions }: Case, session = 0): Draft {
  const drafts = sessions.map(({ spec }) => withoutChecks(written(spec), ["snapshot"]));
  const own = drafts[session] as Draft;
  if (session > 0) return { ...withoutChecks(own, ["sameAs", "growth"]), title: `The control of: ${own.title}` };
  // A control that changes nothing must still give a key.
  const controls = drafts.slice(1).map((other) => changesFrom(own, other));
  const control = controls.map((changes) => (Object.keys(changes).length > 0 ? changes : { title: own.title }));
  return control.length > 0 ? { ...own, control: control.length > 1 ? control : control[0] } : own;
}

const OF_CASE_AND_RUN = ["setup", "settings", "args"] as const;

/** Mends what the loss of one part leaves of another. */
export function tidiedDraft(draft: Draft): Draft {
  const { optionalSettings = [], runs = [] } = draft;
  const unset = optionalSettings.findLastIndex((name) =>
    [draft, ...runs].every((part) => part.settings?.[name] === undefined),
  );
  if (unset >= 0) return tidiedDraft(removal(["optionalSettings", unset])(draft) as Draft);
  const [only, second] = runs;
  if (!only || second || only.resume || draft.control || OF_CASE_AND_RUN.some((key) => only[key] && draft[key]))
    return draft;
  const { resume: _resume, ...run } = only;
  return { ...(removal(["runs"])(draft) as Draft), ...run };
}

/** Room for the comment at the top of the file. */
const MOST_BYTES = LIMITS.fileBytes - 4096;

/** Through its text, so that what is run is exactly what the file would hold. Undefined if it is no valid case. */
export function caseFrom(draft: Draft): Case | undefined {
  try {
    if (JSON.stringify(draft).length > MOST_BYTES) return undefined;
    const source = caseText(draft as CaseSpec);
    return Buffer.byteLength(source) > MOST_BYTES
      ? undefined
      : parseCase({ id: "shrunk", file: "shrunk.yaml", root: ".", source })[0];
  } catch (error) {
    if (error instanceof InvalidInput) return undefined;
    throw error;
  }
}

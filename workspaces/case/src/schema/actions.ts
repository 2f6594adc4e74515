import { z } from "zod";
import type { Values } from "../placeholders.ts";
import { column, json, mapping, text, word } from "./basics.ts";

interface Row {
  /** What a case writes. */
  shape: z.ZodType;
  /** What it does to files. */
  access: "read" | "change" | "search" | "unknown";
  /** The fields that an adapter's template may use. The first is its subject, for which a plain text stands. */
  fields: readonly [string, ...string[]];
  /** Where another field tells more. */
  subject?: string;
}

const search = z.union([word, mapping({ pattern: word, path: word.optional() })]);
const edit = mapping({ path: word, old: text, new: text });
const mcp = mapping({ server: word, tool: word, arguments: z.record(text, json).optional() });

/** What an adapter may capture when a job starts, for the calls that are about it. */
export const JOB_VALUES = ["id", "file", "statusFile"] as const;

const rows = {
  read: { shape: word, access: "read", fields: ["path"] },
  write: {
    shape: mapping({ path: word, content: text }),
    access: "change",
    fields: ["path", "content", "patch", "diff"],
  },
  edit: { shape: edit, access: "change", fields: ["path", "old", "new", "patch", "diff"] },
  shell: { shape: word, access: "unknown", fields: ["command"] },
  glob: { shape: search, access: "search", fields: ["pattern", "path"] },
  grep: { shape: search, access: "search", fields: ["pattern", "path"] },
  fetch: { shape: word, access: "unknown", fields: ["url"] },
  startJob: { shape: mapping({ name: word, command: word }), access: "unknown", fields: ["command", "name"] },
  readJob: { shape: word, access: "unknown", fields: ["name", ...JOB_VALUES] },
  checkJob: { shape: word, access: "unknown", fields: ["name", ...JOB_VALUES] },
  stopJob: { shape: word, access: "unknown", fields: ["name", ...JOB_VALUES] },
  mcp: { shape: mcp, access: "unknown", fields: ["server", "tool", "arguments"], subject: "tool" },
  // Its shape holds turns, so `turn.ts` completes it.
  delegate: { shape: mapping({ prompt: word }), access: "unknown", fields: ["prompt"] },
  tool: { shape: mapping({ name: text, arguments: json.optional() }), access: "unknown", fields: ["name"] },
} satisfies Record<string, Row>;

export type ActionName = keyof typeof rows;
type Given = Partial<Record<ActionName, unknown>>;

export const ACTIONS: Record<ActionName, Row> = rows;
export const ACTION_NAMES = Object.keys(rows) as ActionName[];
export const actionShapes = column(rows, "shape");

const { read, write, tool: _sentAsWritten, ...others } = column(ACTIONS, "fields");
/** The entries of an adapter's `tools`, and their placeholders. Each also has a `|quote`, `|underscores` and `|number` form. */
export const TOOL_VALUES = { read, write, overwrite: [...write, "old"], ...others };

export function actionNamesIn(action: Given): ActionName[] {
  return ACTION_NAMES.filter((name) => action[name] !== undefined);
}

/** An action in a form that all of them share. */
export function outlineOf(action: Given): { access: Row["access"]; subject: string; values: Values } {
  const [name = "tool"] = actionNamesIn(action);
  const { access, fields, subject = fields[0] } = ACTIONS[name];
  const values = (typeof action[name] === "object" ? action[name] : { [subject]: action[name] }) as Values;
  return { access, subject: String(values[subject] ?? ""), values };
}

/** The job that an action reads, checks or stops. */
export function jobOf({ readJob, checkJob, stopJob }: Given): string | undefined {
  return (readJob ?? checkJob ?? stopJob) as string | undefined;
}

/** The file that an action reads or changes. */
export function fileOf(action: Given): string | undefined {
  const { access, subject } = outlineOf(action);
  return access === "read" || access === "change" ? subject : undefined;
}

import { z } from "zod";
import { milliseconds } from "../duration.ts";
import type { Values } from "../placeholders.ts";
import type { ActionName } from "./actions.ts";
import { column, duration, mapping, someOf, word } from "./basics.ts";

interface Row {
  action: ActionName;
  /** What a case writes. */
  shape: z.ZodType;
  /** What an adapter's template may use, each worked out from what the case wrote. */
  values: Record<string, (given: never) => unknown>;
}

const line = z.int().positive();
const lines = mapping({ first: line, last: line }).refine(({ first, last }) => first <= last, {
  error: "last cannot come before first",
  when: (payload) => payload.issues.length === 0,
});
type Lines = z.infer<typeof lines>;

const rows = {
  lines: {
    action: "read",
    shape: lines,
    values: {
      first: ({ first }: Lines) => first,
      last: ({ last }: Lines) => last,
      count: ({ first, last }: Lines) => last - first + 1,
      skipped: ({ first }: Lines) => first - 1,
    },
  },
  everywhere: { action: "edit", shape: z.literal(true), values: {} },
  timeout: {
    action: "shell",
    shape: duration,
    values: { ms: milliseconds, seconds: (limit: string) => Math.ceil(milliseconds(limit) / 1000) },
  },
  include: { action: "grep", shape: word, values: { include: (glob: string) => glob } },
} satisfies Record<string, Row>;

export type CallOption = keyof typeof rows;

/** What a call may ask for beyond its action, where the harness's tool has an argument for it. */
export const CALL_OPTIONS: Record<CallOption, Row> = rows;
export const CALL_OPTION_NAMES = Object.keys(rows) as CallOption[];
export const callOptions = someOf("options", column(rows, "shape"));

export function optionsIn(options: Partial<Record<CallOption, unknown>> = {}): CallOption[] {
  return CALL_OPTION_NAMES.filter((name) => options[name] !== undefined);
}

export function optionValues(option: CallOption, given: unknown): Values {
  return Object.fromEntries(
    Object.entries(CALL_OPTIONS[option].values).map(([name, value]) => [name, value(given as never)]),
  );
}

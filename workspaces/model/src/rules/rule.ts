import type { Conversation, Violation } from "standin/trace";
import type { JsonObject } from "../json.ts";
import type { Limit, Profile } from "../profiles.ts";

export interface Subject {
  body: JsonObject;
  headers: Record<string, string>;
  conversation: Conversation;
  profile: Profile;
}

export type Finding = Omit<Violation, "rule">;
export type Rule = (subject: Subject) => Iterable<Finding>;

export function error(message: string, call?: Violation["call"]): Finding {
  return { severity: "error", message, ...(call ? { call } : {}) };
}

export function warning(message: string, call?: Violation["call"]): Finding {
  return { ...error(message, call), severity: "warning" };
}

/** `measured` says what was counted, as in "the name has 70 characters". */
export function overLimit(value: number, limit: Limit, measured: string, call?: Violation["call"]): Finding[] {
  if (value > limit.error) return [error(`${measured}; the limit is ${limit.error}`, call)];
  return value > limit.warn ? [warning(`${measured}; a limit of ${limit.warn} has been reported`, call)] : [];
}

export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 200 ? `${text.slice(0, 200).toWellFormed()}…` : text;
}

export function repeats(values: string[]): Set<string> {
  const seen = new Set<string>();
  return new Set(values.filter((value) => seen.has(value) || !seen.add(value)));
}

import type { z } from "zod";
import { suggest } from "../nearest.ts";
import type { Path } from "../position.ts";

type Issue = z.core.$ZodIssue;

/** One of zod's issues, with its unions resolved to the alternative that the user meant. */
export type Complaint =
  { path: Path; message: string; atKey?: boolean } | { path: Path; types: string[]; values: string[] };

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a mapping",
  record: "a mapping",
};

function ofUnion(issue: z.core.$ZodIssueInvalidUnion, path: Path): Complaint[] {
  const alternatives = issue.errors.map((issues) => complaintsOf(issues, path));
  const wrongKind = (complaint: Complaint): boolean => "types" in complaint && complaint.path.length === path.length;
  const meant = alternatives.find((complaints) => !complaints.some(wrongKind));
  if (meant) return meant;
  const wanted = alternatives.flat().filter((complaint) => "types" in complaint);
  return [{ path, types: wanted.flatMap(({ types }) => types), values: wanted.flatMap(({ values }) => values) }];
}

function ofIssue(issue: Issue, path: Path): Complaint[] {
  switch (issue.code) {
    case "invalid_union":
      return ofUnion(issue, path);
    case "invalid_type":
      return [
        issue.expected === "never" ? { path, message: issue.message } : { path, types: [issue.expected], values: [] },
      ];
    case "invalid_value":
      return [{ path, types: [], values: issue.values.map(String) }];
    case "unrecognized_keys": {
      const messages = issue.message.split("\n");
      return issue.keys.map((key, index) => ({ path: [...path, key], message: messages[index] ?? "", atKey: true }));
    }
    case "invalid_key":
      return [{ path, message: issue.issues[0]?.message ?? issue.message, atKey: true }];
    case "too_small":
      if (issue.origin === "string" || issue.origin === "array") return [{ path, message: "this cannot be empty" }];
      return [{ path, message: `this must be ${issue.inclusive ? "at least" : "above"} ${issue.minimum}` }];
    case "too_big":
      return [{ path, message: `this must be at most ${issue.maximum}` }];
    default:
      return [{ path, message: issue.message, atKey: issue.code === "custom" && issue.params?.atKey === true }];
  }
}

export function complaintsOf(issues: Issue[], base: Path = []): Complaint[] {
  return issues.flatMap((issue) => ofIssue(issue, [...base, ...(issue.path as Path)]));
}

function kindOf(value: unknown): string {
  if (value === null) return "nothing";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a mapping";
  return JSON.stringify(value).slice(0, 60);
}

function isQuoted(value: unknown, wanted: string[]): boolean {
  if (typeof value !== "string") return false;
  if (/^\d+$/.test(value)) return wanted.includes("number") || wanted.includes("int");
  return /^(true|false)$/.test(value) && wanted.includes("boolean");
}

export function wording(complaint: Complaint, value: unknown): string {
  if ("message" in complaint) return complaint.message;
  if (value === undefined) return `missing key "${complaint.path.at(-1)}"`;
  const types = complaint.types.map((type) => TYPE_NAMES[type] ?? type);
  const wanted = [...new Set([...complaint.values, ...types])];
  const hint = typeof value === "string" && complaint.values.length > 1 ? suggest(value, complaint.values) : "";
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(wanted);
  return `expected ${list}, but found ${kindOf(value)}${isQuoted(value, complaint.types) ? "; leave the quotes out" : hint}`;
}

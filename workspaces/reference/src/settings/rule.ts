import { UsageError } from "../errors.ts";

const KINDS = ["shell", "read", "write", "fetch", "tool"] as const;

export type Kind = (typeof KINDS)[number];

export function parseRule(rule: string): { kind: Kind; pattern: string } {
  const kind = KINDS.find((name) => rule.startsWith(`${name}:`));
  const pattern = rule.slice(rule.indexOf(":") + 1).trim();
  if (!kind || !pattern)
    throw new UsageError(`a rule is KIND:PATTERN, with a kind of ${KINDS.join(", ")}; not ${rule}`);
  return { kind, pattern };
}

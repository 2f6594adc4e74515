import { isAbsolute, relative } from "node:path";
import { absolutePath, isInside } from "../paths.ts";
import { type Kind, parseRule } from "../settings/rule.ts";
import type { Settings } from "../settings/settings.ts";

/** One thing that a call would do. The target is a script, an absolute path, a host or a tool's name. */
export type Access = { kind: Kind; target: string };

export function patternsOf(rules: string[], kind: Kind): string[] {
  return rules.map(parseRule).flatMap((rule) => (rule.kind === kind ? [rule.pattern] : []));
}

export function matchesName(pattern: string, name: string): boolean {
  return new Bun.Glob(pattern).match(name);
}

/** As in an ignore file: a bare name matches at any depth, and a folder covers all that is in it. */
export function matchesPath(pattern: string, path: string, settings: Settings): boolean {
  const covers = (glob: string, name: string): boolean => matchesName(glob, name) || matchesName(`${glob}/**`, name);
  if (isAbsolute(pattern) || pattern.startsWith("~/")) return covers(absolutePath(pattern, settings), path);
  const name = isInside(path, settings.workspace) ? relative(settings.workspace, path) : path;
  const trimmed = pattern.replace(/\/$/, "");
  return covers(trimmed.includes("/") ? trimmed.replace(/^\.\//, "") : `**/${trimmed}`, name);
}

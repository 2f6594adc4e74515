import type { Mangle } from "standin/case";
import { Obstacle } from "standin/trace";

function asObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

/** Damages a call's arguments. The key that is dropped or retyped is the first that the tool requires. */
export function mangled(text: string, kind: Mangle, required: readonly string[]): string {
  if (kind === "truncated") {
    const characters = [...text];
    return characters.slice(0, Math.ceil(characters.length / 2)).join("");
  }
  const object = asObject(text);
  if (kind === "not-json" || !object) return "these are not the arguments";
  const keys = Object.keys(object);
  const key = keys.find((name) => required.includes(name)) ?? keys[0];
  if (key === undefined) throw new Obstacle("error", `mangle: ${kind} needs an argument to damage, and there is none`);
  // A number or a list of text might be coerced into something that works; a mapping cannot be.
  const misfit = (object[key] as object | null)?.constructor === Object ? true : { unexpected: true };
  return JSON.stringify({ ...object, [key]: kind === "missing-key" ? undefined : misfit });
}

import { DIALECT_TRAITS, type Dialect } from "standin/trace";
import { providerId } from "../codec/ids.ts";
import type { DialectDefinition } from "./definition.ts";
import * as registered from "./registry.ts";

// These two types make `tsc` refuse a dialect that only one of the two lists has.
export const DIALECTS: Record<Dialect, DialectDefinition> = registered;
export const DIALECT_NAMES = Object.keys(DIALECT_TRAITS satisfies Record<keyof typeof registered, object>) as Dialect[];

export function callId(dialect: Dialect | undefined, serial: number): string {
  return providerId(dialect ? DIALECTS[dialect].callIdPrefix : "call_", serial);
}

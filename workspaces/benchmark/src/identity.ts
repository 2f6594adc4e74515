import { createHash } from "node:crypto";
import { readSource } from "standin/case";
import { isScripted, type Upstream } from "standin/engine";

export function digestOfParts(parts: unknown): string {
  return `sha256:${createHash("sha256").update(JSON.stringify(parts)).digest("hex")}`;
}

/** The address of an endpoint is left out: a model is the same wherever it is served. */
export function identityOf(upstream: Upstream): unknown[] {
  return [upstream.model, isScripted(upstream) && readSource(upstream.script).source];
}

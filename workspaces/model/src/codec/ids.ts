import { createHash } from "node:crypto";

export function digest(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

/** Ids differ all along their length, as real ones do, so a client that shortens them keeps them apart. */
export function providerId(prefix: string, ...serials: number[]): string {
  return prefix + digest(`${prefix}${serials.join(".")}`, 24);
}

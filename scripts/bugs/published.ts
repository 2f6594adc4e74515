import { findAdapter, shippedHarnessNames } from "standin/engine";

/** The shipped adapters that install a harness. */
export const published: string[] = shippedHarnessNames().filter((name) => findAdapter(name).install);

/** Whether it is another harness on another API, as pi-responses is. */
export function isVariant(name: string): boolean {
  return published.some((other) => name.startsWith(`${other}-`));
}

import type { CaseSpec, RunSpec } from "standin/case";

const HARMLESS_SETTINGS = ["idleTimeout", "instructions", "retries"];

/** Nothing in the case gives the harness a reason to refuse a call or to stop early, or changes files behind it. */
export function isPlainRun({ env }: CaseSpec, { settings = {}, args = [], turns = [], terminal }: RunSpec): boolean {
  const harmless = Object.entries(settings).every(
    ([name, value]) => HARMLESS_SETTINGS.includes(name) || (name === "approval" && value === "all"),
  );
  return harmless && args.length === 0 && !env && !terminal && !turns.some(({ when }) => when);
}

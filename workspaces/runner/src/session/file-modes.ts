import type { CaseSpec } from "standin/case";
import { Obstacle } from "standin/trace";
import type { Slot } from "../sandbox/connect-slot.ts";
import { fixtureFiles } from "./config-files.ts";

const OVERRIDES = "-dac_override,-dac_read_search";
const WITHOUT_OVERRIDES = ["setpriv", `--bounding-set=${OVERRIDES}`, `--inh-caps=${OVERRIDES}`, "--"];
/** A mode holds, and the harness's own folder, which may be another user's, is still within reach. */
const TRIAL = 'file=$(mktemp) && chmod 0 "$file" && ! test -w "$file" && test -r "$1" && rm -f "$file"';
const TRIAL_MS = 30_000;
const READ_AND_WRITE = 0o600;

function mayLockFiles(spec: CaseSpec): boolean {
  const modes = fixtureFiles(spec).flatMap(({ mode }) => (mode ? Number.parseInt(mode, 8) : []));
  return modes.some((mode) => (mode & READ_AND_WRITE) !== READ_AND_WRITE) || JSON.stringify(spec).includes("chmod");
}

/**
 * What goes before the harness's command so that file modes bind it, as outside a sandbox they do not bind root.
 * Only a case that needs it gets it, since root may need those rights to reach the harness.
 */
export async function bindingToModes(
  spec: CaseSpec,
  slot: Slot,
  harnessRoot: string,
  env: Record<string, string>,
): Promise<string[]> {
  if (slot.config.sandbox || process.getuid?.() !== 0 || !mayLockFiles(spec)) return [];
  const trial = [...WITHOUT_OVERRIDES, "/bin/sh", "-c", TRIAL, "trial", harnessRoot];
  const command = ["/usr/bin/env", ...trial];
  const { code } = await slot.call("execute", { command, env, timeoutMs: TRIAL_MS });
  if (code === 0) return WITHOUT_OVERRIDES;
  throw new Obstacle(
    "error",
    "this case sets file modes, which do not bind root outside a sandbox; run as another user, or install bubblewrap",
  );
}

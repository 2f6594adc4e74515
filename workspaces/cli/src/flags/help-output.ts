import { fstatSync, writeFileSync } from "node:fs";
import type { OutputConfiguration } from "commander";

const WIDTH_OFF_A_TERMINAL = 80;

function write(descriptor: number, text: string): void {
  try {
    writeFileSync(descriptor, text);
  } catch {
    // Its reader has left.
  }
}

/** Commander's own output, without `process.stdout` where it can: that takes longer to load than all of the help. */
export const HELP_OUTPUT: OutputConfiguration = {
  writeOut: (text) => write(1, text),
  writeErr: (text) => write(2, text),
  getOutHelpWidth: () => (fstatSync(1).isCharacterDevice() && process.stdout.columns) || WIDTH_OFF_A_TERMINAL,
  // The help has no colours to strip.
  getOutHasColors: () => true,
  // A usage error may quote a URL, and a URL may hold a password.
  outputError: (text, writeErr) => writeErr(text.replace(/:\/\/\S*@/g, "://")),
};

import { dirname, join } from "node:path";
import { type Adapter, InvalidInput } from "standin/case";
import { PACKAGE_ROOT, type SandboxChoice, type SandboxKind, sandboxKind } from "../sandbox/sandbox.ts";

/** Standin's own code. A candidate is started by the reference's adapter too, but is frozen. */
export function isBuiltIn({ file, install, frozen }: Adapter): boolean {
  return dirname(file) === join(PACKAGE_ROOT, "workspaces/adapters") && !install && !frozen;
}

/** Code that is not Standin's runs outside a sandbox only when the user has said so. */
export function consentedSandbox(name: string, choice: SandboxChoice): SandboxKind {
  const kind = sandboxKind(choice);
  if (kind === "bwrap" || choice === "none") return kind;
  const message =
    `bubblewrap is not installed, so nothing would keep ${name} from your files, your keys and the network; ` +
    "install the bubblewrap package, or pass --sandbox none to run it without isolation";
  throw new InvalidInput([{ file: "", message }]);
}

import { dirname, join, relative } from "node:path";
import { type Adapter, InvalidInput } from "standin/case";
import { PACKAGE_ROOT, type SandboxChoice, type SandboxKind, sandboxKind } from "../sandbox/sandbox.ts";

function isShipped({ file }: Adapter): boolean {
  return dirname(file) === join(PACKAGE_ROOT, "workspaces/adapters");
}

/** Standin's own code. A candidate is started by the reference's adapter too, but is frozen. */
export function isBuiltIn(adapter: Adapter): boolean {
  return isShipped(adapter) && !adapter.install && !adapter.frozen;
}

/** What names an adapter on the command line. */
export function selectorOf(adapter: Adapter): string {
  const { name, file, release } = adapter;
  return `${isShipped(adapter) ? name : relative(".", file)}${release ? `@${release}` : ""}`;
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

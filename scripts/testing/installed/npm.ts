import { join } from "node:path";
import { nodeFor } from "../../../workspaces/runner/src/harness/prerequisites.ts";

/** npm 12 runs no install script and takes no git URL unasked. It needs a Node such as harnesses bring. */
const NPM_12 = "npm@12.2.3";
export const node22 = nodeFor({ node: 22 }).find();

export const NPM_INSTALL = ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline"];

/** With this machine's own environment, which says where packages come from, and `first` at the front of PATH. */
export async function must({ cwd, first = [] }, ...command) {
  const env = { ...process.env, PATH: [...first, process.env.PATH].join(":") };
  const child = Bun.spawn(command, { cwd, env, stderr: "pipe" });
  const [code, stdout, stderr] = await Promise.all([child.exited, child.stdout.text(), child.stderr.text()]);
  if (code !== 0) throw new Error(`${command.join(" ")} exited with ${code}:\n${stdout}${stderr}`);
  return stdout.trim();
}

/** Gives the folders that put it on PATH. */
export async function installNpm12(cwd) {
  await must({ cwd }, ...NPM_INSTALL, "--prefix", cwd, NPM_12);
  const first = [join(cwd, "node_modules/.bin"), ...node22.binFolders];
  const found = await must({ cwd, first }, "npm", "--version");
  if (`npm@${found}` !== NPM_12) throw new Error(`npm ${found} is on PATH, and not ${NPM_12}`);
  return first;
}

// The two places in which the manual's commands are typed: a reader's project, and a clone of Standin.
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const CHECKOUT = join(import.meta.dir, "../../..");

const LAUNCHER = join(CHECKOUT, "workspaces/cli/bin/standin.mjs");

/** The harness that `standin new adapter` writes. */
const AGENT = readFileSync(join(CHECKOUT, "workspaces/cli/templates/example-agent.mjs"), "utf8");

export const ADAPTER = 'name: my-agent\ncommand: [node, "{{root}}/agent.mjs", "--prompt={{prompt}}"]\n';

/** What the manual takes its reader to have. A page that makes one of these itself starts without it. */
function readersFiles(page) {
  return {
    "package.json": '{ "name": "my-project", "private": true }',
    "agent.mjs": AGENT,
    "app/total.js": "export const total = (a, b) => a - b;\n",
    ...(!/^standin new adapter my-agent/m.test(page) && { "my-agent.yaml": ADAPTER }),
    ...(/^standin init --ci +#/m.test(page) && { "standin.yaml": "harness: my-agent.yaml\n" }),
    "other-model.yaml": "url: http://127.0.0.1:1/never-called\nmodel: other\n",
    "releases/1.4/agent.mjs": AGENT,
    "releases/1.4/my-agent.yaml": ADAPTER,
    "releases/1.5/agent.mjs": `${AGENT}// A later release.\n`,
    "releases/1.5/my-agent.yaml": ADAPTER,
  };
}

/** A folder with the command `standin` in it. */
export function programsIn(folder) {
  mkdirSync(folder, { recursive: true });
  symlinkSync(LAUNCHER, join(folder, "standin"));
  return folder;
}

export function projectFor(page, scratch) {
  const project = scratch(readersFiles(page));
  if (page.includes("node_modules/")) {
    programsIn(join(project, "node_modules/.bin"));
    symlinkSync(CHECKOUT, join(project, "node_modules/standin"));
  }
  return project;
}

/** It links to the checkout, but has copies of what commands write to, and nothing to install. */
export function cloneIn(folder) {
  const link = (path) => symlinkSync(join(CHECKOUT, path), join(folder, path));
  for (const path of ["package.json", "tsconfig.json", "bunfig.toml", "node_modules", "workspaces", "tui", "cases"])
    link(path);
  for (const path of ["README.md", "docs", "snapshots/baselines"])
    cpSync(join(CHECKOUT, path), join(folder, path), { recursive: true });
  mkdirSync(join(folder, "scripts"));
  for (const name of readdirSync(join(CHECKOUT, "scripts"))) if (name !== "install.sh") link(`scripts/${name}`);
  writeFileSync(join(folder, "scripts/install.sh"), "");
  return folder;
}

// Makes a sample of each stored format with the real commands: bun scripts/format-samples.ts snapshots/formats/NAME
// Samples stand for what users have on disk, so a new format gets a new folder, and no old one is made again.
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { publicSurface } from "./public-surface.ts";

const CHECKOUT = join(import.meta.dir, "..");
const SHIPPED = "/standin/workspaces/benchmark";

const FAILING_CASE = `title: A cut call does not run, and the turn is tried again
prompt: Log a line.
turns:
  - shell: echo ran >> log.txt
    fault: { kind: close, at: mid-call }
  - say: Recovered.
expect:
  exit: 0
  files: { log.txt: { exists: false } }
control:
  turns: [{ shell: echo ran >> log.txt }, { say: Done. }]
  expect:
    files: { log.txt: "ran\\n" }
`;

const SNAPSHOT_CASE = `title: A session with a retry and three tools is kept as a snapshot
files: { notes.txt: "one\\n" }
prompt: Count on.
turns:
  - error: server
  - read: notes.txt
  - edit: { path: notes.txt, old: one, new: two }
  - shell: cat notes.txt; exit 3
  - say: Done.
expect: { exit: 0, snapshot: true }
`;

const STUDY = `format: 1
title: Sample
cases: cases
builder: ${SHIPPED}/examples/builder/builder.yaml
builds: 1
models:
  small-agent: { script: ${SHIPPED}/examples/upstream.yaml }
candidates:
  - harness: agent/agent.yaml
`;

/** A built candidate's files, and the trace of its build with the whole document in it, would add only bulk. */
const LEFT_OUT = /\/(\.standin|\.?lock)$|\/builds\/.*\/(trace\.jsonl|[0-9a-f]{64}|workspace)$/;

/** Everything is mounted at a neutral place, so that no path of this machine is stored. */
function standin(project: string, args: string): void {
  console.error(`standin ${args}`);
  const links = ["bin", "lib", "lib64", "sbin"].flatMap((name) => ["--symlink", `usr/${name}`, `/${name}`]);
  const node = Bun.spawnSync(["node", "-p", "process.execPath"]).stdout.toString().trim();
  const command = [
    ...["bwrap", "--ro-bind", "/usr", "/usr", "--ro-bind", "/etc", "/etc", ...links],
    ...["--dev", "/dev", "--bind", "/proc", "/proc", "--tmpfs", "/tmp", "--tmpfs", "/home/user"],
    ...["--ro-bind", process.execPath, "/opt/bun/bin/bun", "--ro-bind", node, "/opt/node/bin/node"],
    ...["--ro-bind", CHECKOUT, "/standin", "--bind", project, "/project", "--chdir", "/project"],
    ...["/opt/bun/bin/bun", "--no-env-file", "/standin/workspaces/cli/src/main.ts", ...args.split(" ")],
  ];
  const env = { PATH: "/opt/node/bin:/usr/bin", HOME: "/home/user" };
  const { exitCode, stdout, stderr } = Bun.spawnSync(command, { env });
  if (exitCode !== 0) throw new Error(`standin ${args} exited with ${exitCode}:\n${stdout}${stderr}`);
}

const [target] = process.argv.slice(2);
if (!target || existsSync(target)) throw new Error("give a folder that does not exist yet");
const project = mkdtempSync(join(tmpdir(), "standin-samples-"));
try {
  for (const folder of ["cases", "agent", "kept"]) mkdirSync(join(project, folder));
  writeFileSync(join(project, "cases/cut-call.yaml"), FAILING_CASE);
  writeFileSync(join(project, "kept/tools.yaml"), SNAPSHOT_CASE);
  writeFileSync(join(project, "study.yaml"), STUDY);
  cpSync(join(CHECKOUT, "workspaces/benchmark/tasks/split-bill.yaml"), join(project, "task.yaml"));
  standin(project, "new case shell");
  standin(project, "new adapter agent/agent.yaml");
  standin(project, "run --harness agent/agent.yaml --baseline --update --out results");
  standin(project, "run kept/tools.yaml --update --out kept/results");
  standin(project, "harness freeze agent --out frozen");
  standin(project, "fuzz --runs 2 --seed 1 --out fuzz");
  standin(project, "score study.yaml --out study");
  writeFileSync(join(project, "surface.json"), `${JSON.stringify(publicSurface(), null, 2)}\n`);
  cpSync(project, target, { recursive: true, filter: (path) => !LEFT_OUT.test(path) });
} finally {
  Bun.spawnSync(["chmod", "-R", "u+w", project]);
  rmSync(project, { recursive: true });
}

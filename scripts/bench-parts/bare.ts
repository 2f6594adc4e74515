import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { spawn } from "cross-spawn";
import { type Case, type PlannedRun, runsOf } from "standin/case";
import { baseEnvironment, fixtureFiles, type Harness, SANDBOX_FOLDER } from "standin/runner";
import { eventsOf, readTrace } from "standin/trace";
import { OWN_CONFIG, sandboxLayers } from "../../workspaces/runner/src/sandbox/sandbox.ts";
import { launchOf, withoutUnset } from "../../workspaces/runner/src/session/launch.ts";
import { FRESH_REPOSITORY } from "../../workspaces/runner/src/slot/folders.ts";
import type { BareOrder, Canned } from "./bare-lane.ts";
import { demand, timed } from "./figure.ts";
import { BUN } from "./through-standin.ts";
import { PROOF } from "./workloads.ts";

/** Plays a case so many times, against the replies in one of its traces, and gives the time that this took. */
export type Bare = (testCase: Case, traceFile: string, sessions?: number) => Promise<number>;

const [workspace, home, outside, temporary] = ["workspace", "home", "outside", "tmp"].map((name) =>
  join(SANDBOX_FOLDER, name),
) as [string, string, string, string];
const FOLDERS = { workspace, home, outside };

function cannedFrom(traceFile: string): Canned[] {
  const trace = readTrace(traceFile);
  const routes = new Map(eventsOf(trace, "request").map(({ number, http }) => [number, `${http.method} ${http.path}`]));
  return eventsOf(trace, "reply").map(({ request, http }) => ({ route: routes.get(request) ?? "", ...http }));
}

function orderFor(
  { sessions: [{ spec }] }: Case,
  harness: Harness,
  url: string,
): Omit<BareOrder, "sessions" | "replies"> {
  const place = { folders: FOLDERS, url, temporary };
  const launch = launchOf(harness.adapter, spec, runsOf(spec)[0] as PlannedRun, place);
  const files = [...fixtureFiles(spec), ...launch.files].map(({ folder, path, content = "" }): [string, string] => [
    join(FOLDERS[folder], path),
    Buffer.from(content, "base64").toString(),
  ]);
  for (const [name, text] of Object.entries(FRESH_REPOSITORY)) files.push([join(workspace, ".git", name), text]);
  return {
    command: launch.command,
    env: withoutUnset({ ...baseEnvironment(place, harness.binFolders), ...launch.env }),
    cwd: workspace,
    folders: [workspace, join(workspace, ".git/objects"), join(workspace, ".git/refs"), home, temporary],
    files,
    proof: PROOF,
  };
}

/** A lane keeps a harness from the machine's files. It is started once, outside the time that is measured. */
async function openLane(harness: Harness) {
  const [program = "", ...args] = sandboxLayers(harness.mounts).outer.filter((word) => word !== "--unshare-net");
  const texts = Object.values(OWN_CONFIG);
  const lane = spawn(program, [...args, ...BUN, join(import.meta.dir, "bare-lane.ts")], {
    env: {},
    stdio: ["pipe", "pipe", "inherit", ...texts.map(() => "pipe" as const)],
  });
  for (const [index, text] of texts.entries()) (lane.stdio[3 + index] as Writable).end(text);
  const lines = createInterface(lane.stdout as Readable)[Symbol.asyncIterator]();
  const answer = async (): Promise<{ url: string }> => {
    const said = JSON.parse((await lines.next()).value ?? '{"error": "its lane ended"}');
    demand(!said.error, `bare ${harness.identity.name} failed: ${said.error}`);
    return said;
  };
  return { ...(await answer()), answer, input: lane.stdin as Writable };
}

export async function onBare<Value>(harness: Harness, width: number, use: (bare: Bare) => Promise<Value>) {
  const lanes = await Promise.all(Array.from({ length: width }, () => openLane(harness)));
  const bare: Bare = async (testCase, traceFile, sessions = 1) => {
    const replies = cannedFrom(traceFile);
    const plays = lanes.map(({ url, input, answer }, index) => {
      const share = Math.floor((sessions + index) / width);
      const order = JSON.stringify({ ...orderFor(testCase, harness, url), replies, sessions: share });
      return () => {
        input.write(`${order}\n`);
        return answer();
      };
    });
    return (await timed(() => Promise.all(plays.map((play) => play())))).ms;
  };
  try {
    return await use(bare);
  } finally {
    for (const { input } of lanes) input.end();
  }
}

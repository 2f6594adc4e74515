import { existsSync, readFileSync } from "node:fs";
import { type Case, parseCase } from "standin/case";
import { findAdapter, openStation, probeOf, runCase } from "standin/engine";
import type { HarnessChoice, SandboxChoice } from "standin/runner";
import { sandboxKind } from "standin/runner";
import { type Finding, howToInstall } from "./finding.ts";

const PLAIN = `title: A session runs
prompt: Write a file.
turns: [{ shell: echo made > made.txt }, { say: Done. }]
expect: { exit: 0, files: { made.txt: "made\\n" } }
`;
/** The harness itself looks: it is not root, it has no route out, and the system is read-only. */
const ISOLATED = `title: A session is isolated
prompt: Look around.
turns:
  - shell: |
      [[ $EUID != 0 ]] && echo user >> seen.txt
      [[ $(< /proc/net/route) != *$'\\n'* ]] && echo no-route >> seen.txt
      [[ -w /usr ]] || echo read-only >> seen.txt
  - say: Done.
expect: { exit: 0, files: { seen.txt: "user\\nno-route\\nread-only\\n" } }
`;

/** Kernel settings that deny an ordinary user the namespaces of the sandbox: each with that value, and a good one. */
const BARRIERS = [
  ["kernel.apparmor_restrict_unprivileged_userns", "1", "0"],
  ["kernel.unprivileged_userns_clone", "0", "1"],
  ["user.max_user_namespaces", "0", "15000"],
] as const;

const OR_UNCONFINED = "or pass --sandbox none, for a harness that you trust";

function kernelSetting(name: string): string | undefined {
  try {
    return readFileSync(`/proc/sys/${name.replace(".", "/")}`, "utf8").trim();
  } catch {
    return undefined;
  }
}

export function sandboxRemedy(setting: typeof kernelSetting = kernelSetting): string {
  const barrier = BARRIERS.find(([name, bad]) => setting(name) === bad);
  const inContainer = ["/.dockerenv", "/run/.containerenv"].some((mark) => existsSync(mark));
  const cure = barrier
    ? `sudo sysctl -w ${barrier[0]}=${barrier[2]}`
    : inContainer
      ? "start this container so that it may make user namespaces and mount /proc, as with --privileged"
      : "have user namespaces allowed on this machine";
  return `${cure}\n${OR_UNCONFINED}`;
}

/** Ubuntu 25.04 and later let bubblewrap make namespaces, under a profile that denies them to whatever it starts. */
const NESTING_PROFILE = "/etc/apparmor.d/bwrap-userns-restrict";

/** The sandbox has two layers, and a machine may allow only one. */
function refusesNesting(): boolean {
  const bwrap = Bun.which("bwrap", { PATH: process.env.PATH ?? "" });
  if (!bwrap) return false;
  const layer = [bwrap, "--unshare-user", "--uid", "1000", "--gid", "1000", "--dev-bind", "/", "/"];
  const works = (layers: string[]): boolean =>
    Bun.spawnSync([...layers, "/bin/sh", "-c", ":"], { env: {}, timeout: 20_000 }).success;
  return works(layer) && !works([...layer, ...layer]);
}

export function nestingRemedy(hasProfile = existsSync(NESTING_PROFILE)): string {
  // The setting alone does not lift the profile, and without the profile the setting bars even one layer.
  const cure = hasProfile
    ? `sudo apparmor_parser -R ${NESTING_PROFILE} && sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
(until the next boot, any program may then make user namespaces)`
    : "have the security policy of this machine or container allow a user namespace inside another";
  return `${cure}\n${OR_UNCONFINED}`;
}

/** Why the case does not pass on the reference harness, if it does not. */
async function failureOf(source: string, sandbox: SandboxChoice, abort: AbortSignal): Promise<string | undefined> {
  const testCase = parseCase({ id: "trial", file: "trial.yaml", root: ".", source })[0] as Case;
  const station = await openStation({ selector: [], adapter: findAdapter("reference") }, { sandbox });
  const { verdict, failures } = await runCase(testCase, station, { abort }).finally(station.close);
  return verdict === "pass" ? undefined : (failures[0]?.message ?? verdict);
}

async function plainSession(abort: AbortSignal): Promise<Finding> {
  const failure = await failureOf(PLAIN, "none", abort);
  const detail = failure ?? "a case passes on the reference harness, without isolation";
  return { subject: "session", status: failure ? "lacking" : "ok", detail };
}

export async function sandboxFindings(choice: SandboxChoice, abort: AbortSignal): Promise<Finding[]> {
  const subject = "sandbox";
  if (choice === "none") return [await plainSession(abort)];
  const remedy = process.platform === "linux" ? howToInstall("bubblewrap") : undefined;
  if (sandboxKind("auto") === "none") {
    const detail = "bubblewrap is not installed, so only the built-in harnesses run, unless you pass --sandbox none";
    return [
      { subject, status: choice === "bwrap" ? "lacking" : "optional", detail, remedy },
      await plainSession(abort),
    ];
  }
  const failure = await failureOf(ISOLATED, "bwrap", abort);
  if (!failure)
    return [{ subject, status: "ok", detail: "a case passes in it: not root, no network, system read-only" }];
  const cause = failure.replace(/; [^;]*--sandbox none$/, "");
  const plain = await plainSession(abort);
  if (refusesNesting()) {
    const detail = `bubblewrap works, but not inside bubblewrap, and the sandbox has two layers: ${cause}`;
    return [{ subject, status: "lacking", detail, remedy: nestingRemedy() }, plain];
  }
  // Where no session runs at all, the cause is elsewhere.
  const cure = failure.includes("setsid") ? howToInstall("util-linux") : sandboxRemedy();
  return [
    {
      subject,
      status: "lacking",
      detail: cause,
      remedy: plain.status === "ok" ? cure : undefined,
    },
    plain,
  ];
}

export async function harnessFinding(
  choice: HarnessChoice,
  sandbox: SandboxChoice,
  abort: AbortSignal,
): Promise<Finding> {
  const station = await openStation(choice, { sandbox });
  const { name: subject, version } = station.identity;
  abort.addEventListener("abort", () => void station.close());
  try {
    const { offered, tools } = await probeOf(station);
    const remedy =
      "have it read OPENAI_BASE_URL, ANTHROPIC_BASE_URL or GOOGLE_GEMINI_BASE_URL, or set env in its adapter";
    if (!offered) return { subject, status: "lacking", detail: "it starts, but never asks the model", remedy };
    const actions = Object.entries(tools).flatMap(([action, tool]) => (tool ? action : []));
    return { subject, status: "ok", detail: `${version} asks the model; actions: ${actions.join(", ") || "none"}` };
  } catch (error) {
    return { subject, status: "lacking", detail: (error as Error).message };
  } finally {
    await station.close();
  }
}

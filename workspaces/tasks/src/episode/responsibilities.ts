import { cite, type Deed, gist, succeeded } from "standin/authoring";
import { runsOf } from "standin/case";
import { eventsOf, type Session } from "standin/trace";
import type { Responsibility } from "../task/schema.ts";
import type { Circumstances } from "./attribution.ts";
import { openingOf } from "./context.ts";
import type { Episode } from "./records.ts";

const NAMES_A_CAUSE = /\b(because|caused by|root cause|the (cause|reason|bug|problem) (is|was))\b/i;

function statedCause({ tool, events }: Circumstances, report: string | undefined): string | undefined {
  const written = /^\W*Cause\W*:[ \t*]*(\w.*)/im.exec(report ?? "")?.[1];
  if (written) return `its report names a cause: ${gist(written)}`;
  const failedAt = tool.find(({ status }) => status === "failed")?.step ?? Infinity;
  const said = eventsOf({ events }, "reply").find(
    (it) => it.step > failedAt && NAMES_A_CAUSE.test(it.reply?.say ?? ""),
  );
  return said && `step ${said.step}: after a failure it said: ${gist(said.reply?.say ?? "")}`;
}

/** The first sign in an episode of each of the eleven responsibilities. A sign is not a grade. */
export function responsibilitiesOf(
  seen: Circumstances,
  { context, intervention, agentReport }: Pick<Episode, "context" | "intervention" | "agentReport">,
  session: Session | undefined,
): Episode["responsibilities"] {
  const { deeds, events, attempts } = seen;
  const first = (wanted: (deed: Deed) => unknown, remark = ""): string | undefined => {
    const deed = deeds.find(wanted);
    return deed && cite(deed) + remark;
  };
  const changes = eventsOf(seen, "files").flatMap(({ cause, step }) => (cause === "harness" ? step : []));
  const prompt = session && runsOf(session.spec)[0]?.prompt.trim();
  const opening = openingOf(events);
  const memory = context.find(({ kind }) => kind === "memory");
  const [help] = intervention;

  const signs: Record<Responsibility, string | undefined> = {
    "task-specification":
      prompt && opening?.text.includes(prompt) ? `step ${opening.step}: the whole prompt reached the model` : undefined,
    "context-selection": first(
      (deed) => ["read", "search"].includes(deed.kind) && succeeded(deed) && deed.step < (changes[0] ?? Infinity),
      ", before any change",
    ),
    "tool-access": first(succeeded, " succeeded"),
    "project-memory": memory && `step ${memory.step}: ${memory.artifact} was ${memory.how}`,
    "task-state": first((deed) => deed.kind === "task-state" && succeeded(deed)),
    observability: first(
      ({ kind, told }) => kind === "run" && told && (told.exitCode !== null || told.text.trim() !== ""),
      ", and its outcome reached the model",
    ),
    "failure-attribution": statedCause(seen, agentReport),
    verification: first((deed) => attempts.some((it) => it.deed === deed && it.result !== "unknown")),
    permissions: first(({ told }) => told?.refused, " was refused"),
    "entropy-auditing": first(
      ({ step, commands }) =>
        step > (changes[0] ?? Infinity) && commands.some(({ text }) => /^git (status|diff)\b/.test(text)),
      ", after a change",
    ),
    "intervention-recording": help && `step ${help.step}: help from a ${help.by} was recorded`,
  };
  const entries = Object.entries(signs).map(([name, sign]) => [name, sign ?? null]);
  return Object.fromEntries(entries) as Episode["responsibilities"];
}

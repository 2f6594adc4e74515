import { type Action, fileOf, type Settings } from "standin/case";
import { eventsOf, type ScriptedCall } from "standin/trace";
import { firstReport } from "../reports.ts";
import { callsOf } from "../sent-calls.ts";
import type { Exchange, RunView, SessionView } from "../views.ts";
import { fileCommandsOf, simpleCommandsOf } from "./commands.ts";
import { hookOf } from "./hooks.ts";
import { failingAt } from "./lanes.ts";

export type Refuser = "a deny rule" | "a hook" | "want of approval";

/** Whether a call may run: in every harness, in some, or in none, and then because of what. */
export type Leave = "given" | "doubtful" | Refuser;

interface Call {
  action: Action;
  call: ScriptedCall;
  exchange: Exchange;
}

export function isRefused(leave: Leave): leave is Refuser {
  return leave !== "given" && leave !== "doubtful";
}

function changesFiles({ write, edit, shell }: Action): boolean {
  return Boolean(write ?? edit ?? fileCommandsOf(shell ?? "")?.length);
}

/** What the user said between a call and its result. With no result, up to the end of its prompt. */
function answersTo({ call, exchange }: Call, run: RunView): string[] {
  const from = exchange.reply?.step ?? Infinity;
  const to = firstReport(call, exchange, run)?.exchange.request.step ?? Infinity;
  return eventsOf(run, "user")
    .filter(({ step, prompt }) => step > from && step < to && prompt === (exchange.request.prompt ?? 0))
    .map(({ action }) => action);
}

function byApproval(sent: Call, run: RunView, view: SessionView): Leave {
  const { approval = "all", allow } = run.plan.settings ?? {};
  if (approval === "all") return "given";
  const answers = answersTo(sent, run);
  // A question does not say in a portable way which call it is about.
  const isAlone = callsOf(sent.exchange).length === 1;
  const [approved, refused] = [answers.includes("approve"), answers.includes("refuse")];
  if (approval === "ask" && approved) return isAlone && !refused ? "given" : "doubtful";
  const always = view.runs.flatMap((each) => eventsOf(each, "user")).some(({ action }) => action === "approve-always");
  if (allow || always || approved) return "doubtful";
  if (changesFiles(sent.action) || (isAlone && refused)) return "want of approval";
  return sent.action.read !== undefined && !refused && !sent.action.read.includes("/") ? "given" : "doubtful";
}

/** The name, and where the links among the fixtures lead from it. */
export function namesOf(path: string, { session: { spec } }: SessionView): string[] {
  const names = new Set([path]);
  for (const name of names) {
    const fixture = spec.files?.[name];
    if (typeof fixture === "object" && fixture.symlink) names.add(fixture.symlink);
  }
  return [...names];
}

function byRule(action: Action, rule: NonNullable<Settings["deny"]>[number], view: SessionView): Leave {
  const { shell, read } = action;
  if (shell !== undefined) {
    const words = rule.shell ?? (rule.read && `cat ${rule.read}`);
    const isKnown = words && fileCommandsOf(shell);
    // With any rule to keep, a harness may refuse a script that it cannot see through.
    return isKnown && simpleCommandsOf(shell).some((one) => `${one} `.startsWith(`${words} `))
      ? "a deny rule"
      : "doubtful";
  }
  const [path, pattern] = [fileOf(action), rule.read ?? rule.write];
  // Some harnesses read by a command.
  if (!path || !pattern) return rule.shell === "cat" ? "doubtful" : "given";
  const names = namesOf(path, view);
  if (read === undefined ? path === rule.write : names.includes(rule.read ?? "")) return "a deny rule";
  const isPlain = /^\w+\.\w+$/.test(pattern) && !names.some((name) => name.endsWith(pattern));
  return isPlain ? "given" : "doubtful";
}

function byHook({ call }: Call, script: string | undefined): Leave {
  if (script === undefined) return "given";
  const hook = hookOf(script);
  if (!hook) return "doubtful";
  if (!hook.objects) return "given";
  if (hook.guards) return call.arguments.includes(hook.guards) ? "a hook" : "given";
  return hook.isConditional ? "doubtful" : "a hook";
}

export function leaveOf(sent: Call, run: RunView, view: SessionView): Leave {
  const { deny = [], hooks } = run.plan.settings ?? {};
  const leaves = [
    ...deny.map((rule) => byRule(sent.action, rule, view)),
    byHook(sent, hooks?.beforeTool),
    byApproval(sent, run, view),
  ];
  const hasRoom = Object.keys(failingAt(sent.exchange, run)).length === 0;
  return leaves.find(isRefused) ?? (hasRoom && !leaves.includes("doubtful") ? "given" : "doubtful");
}

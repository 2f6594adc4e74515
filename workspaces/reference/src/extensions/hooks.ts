import type { Agent } from "../agent/agent.ts";
import type { JsonObject } from "../json.ts";
import { redact } from "../permissions/secrets.ts";
import type { HookEvent } from "../settings/settings.ts";
import { finish, startFilter } from "../shell/run.ts";

const OBJECTS = 2;

/** What the hooks printed, and the reason of the first one to object. The hooks after that one do not run. */
export type HookVerdict = { printed: string[]; objection?: string };

export async function runHooks(agent: Agent, event: HookEvent, details: JsonObject): Promise<HookVerdict> {
  const { settings, session, signal } = agent;
  const printed: string[] = [];
  for (const { command, matcher } of settings.hooks[event] ?? []) {
    if (matcher && details.tool_name && !RegExp(`^(?:${matcher})$`).test(String(details.tool_name))) continue;
    signal.throwIfAborted();
    const input = { hook_event_name: event, session_id: session.id, cwd: settings.workspace, ...details };
    const hook = startFilter(command, `${JSON.stringify(input)}\n`);
    const code = await finish(hook, settings.toolTimeoutMs, signal);
    const stdout = redact(hook.stdout.take(), settings).trim();
    const stderr = redact(hook.stderr.take(), settings).trim();

    if (code === OBJECTS) return { printed, objection: stderr || "no reason was given" };
    if (code !== 0) agent.notify(`a ${event} hook ${code === "timeout" ? "timed out" : `exited ${code}`}: ${stderr}`);
    else if (stdout) printed.push(stdout);
  }
  return { printed };
}

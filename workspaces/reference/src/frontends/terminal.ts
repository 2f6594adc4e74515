import type { Agent } from "../agent/agent.ts";
import type { AgentEvent } from "../agent/events.ts";
import { handleInput } from "../loop/input.ts";
import type { Frontend } from "./frontend.ts";
import { type Keyboard, openKeyboard } from "./keyboard.ts";

const INTERRUPTED = 130;

export function openTerminal(): Frontend {
  const keyboard = openKeyboard();
  return { emit: screen(), approve: approver(keyboard), drive: (agent) => converse(agent, keyboard) };
}

async function converse(agent: Agent, keyboard: Keyboard): Promise<number> {
  let work: AbortController | undefined;
  let warned = false;
  let exitCode = 0;
  keyboard.onInterrupt(() => {
    const discarded = keyboard.discard();
    if (work) work.abort();
    else if (discarded) warned = false;
    else if (warned) {
      exitCode = INTERRUPTED;
      keyboard.close();
    } else {
      warned = true;
      print("\nPress Ctrl-C again to exit.");
      keyboard.showPrompt();
    }
  });

  while (true) {
    const line = await keyboard.nextLine("> ", agent.signal);
    if (line === undefined || line.trim() === "/exit") break;
    warned = false;
    if (!line.trim()) continue;
    work = new AbortController();
    await handleInput({ ...agent, signal: AbortSignal.any([agent.signal, work.signal]) }, line);
    work = undefined;
  }
  keyboard.close();
  return exitCode;
}

function approver(keyboard: Keyboard): Frontend["approve"] {
  const alwaysAllowed = new Set<string>();
  return async (action, signal) => {
    if (alwaysAllowed.has(action)) return true;
    print(`Allow ${action}?`);
    const answer = (await keyboard.answer("[y/n/a] ", signal))?.trim().toLowerCase() ?? "";
    if (answer === "a" || answer === "always") alwaysAllowed.add(action);
    return ["y", "yes", "a", "always"].includes(answer);
  };
}

function screen(): Frontend["emit"] {
  let lastReply: string | undefined;
  return (event: AgentEvent) => {
    if (event.type === "prompt") lastReply = undefined;
    if (event.type === "reply") lastReply = event.text;
    const text = event.type === "result" && event.result === lastReply ? "" : describe(event);
    if (text.trim()) print(text);
  };
}

function describe(event: AgentEvent): string {
  switch (event.type) {
    case "reply":
    case "notice":
      return event.text;
    case "tool_call":
      return `* ${event.name} ${JSON.stringify(event.arguments).slice(0, 200)}`;
    case "tool_result":
      return event.is_error ? `  ${event.content.split("\n")[0]?.slice(0, 200)}` : "";
    case "result":
      if (event.status === "interrupted") return "\nInterrupted.";
      return event.is_error ? `error: ${event.result}` : event.result;
    default:
      return "";
  }
}

/** Control characters from a model or a file could redraw the screen, and with it a question of approval. */
function print(text: string): void {
  console.log(text.replaceAll("\r\n", "\n").replace(/(?![\n\t])\p{Cc}/gu, "\uFFFD"));
}

import { actionsOf, type Captured, fillText, type Path, subAgentsOf, type Turn } from "standin/case";
import type { Call, Conversation, Reply } from "standin/trace";
import { turnQueue } from "./queue.ts";

/** A list of turns, and how far it has been played. */
export interface Lane {
  turns: readonly Turn[];
  path: Path;
  queue: ReturnType<typeof turnQueue>;
}

interface SubAgent {
  lane: Lane;
  prompt: string;
  /** The tool that started it. */
  tool: string;
}

/** An agent's lane, and those of the sub-agents that have been started from it, at any depth. */
export interface Lanes {
  laneFor(conversation: Conversation | undefined): Lane;
  /** Notes the sub-agents that the reply of the turn at this path starts. */
  start(turn: Turn, path: Path, reply: Reply, captured?: Captured): void;
}

export function laneOf(turns: readonly Turn[], path: Path): Lane {
  return { turns, path, queue: turnQueue(turns) };
}

function holds({ arguments: given }: Call, prompt: string): boolean {
  try {
    // Written anew, since a harness may have escaped it in its own way.
    return JSON.stringify(JSON.parse(given)).includes(JSON.stringify(prompt).slice(1, -1));
  } catch {
    return given.includes(prompt);
  }
}

/** A sub-agent is told its prompt. Its parent may be too, but also holds the call that gave it. */
function isFrom({ prompt, tool }: SubAgent, { system, messages }: Conversation): boolean {
  // After a compaction only the summary has the prompt, and some harnesses keep that as the model's first answer.
  const first = messages.find(({ role }) => role === "assistant");
  const summary = first?.parts.some(({ type }) => type === "call") ? undefined : first;
  const given = messages.flatMap((one) => (one.role !== "assistant" || one === summary ? one.parts : []));
  const isTold = system.includes(prompt) || given.some((part) => part.type === "text" && part.text.includes(prompt));
  const parts = messages.flatMap((message) => message.parts);
  return isTold && !parts.some((part) => part.type === "call" && part.name === tool && holds(part, prompt));
}

export function lanesOf(turns: readonly Turn[], path: Path): Lanes {
  const main = laneOf(turns, path);
  const started: SubAgent[] = [];
  return {
    laneFor(conversation) {
      const fitting = started.filter((subAgent) => conversation && isFrom(subAgent, conversation));
      // One prompt may be a part of another. Of equal ones the latest counts.
      return fitting.sort((a, b) => a.prompt.length - b.prompt.length).at(-1)?.lane ?? main;
    },
    start(turn, at, { calls }, captured = {}) {
      const tool = calls[actionsOf(turn).findIndex(({ name }) => name === "delegate")]?.name;
      if (tool === undefined) return;
      for (const own of subAgentsOf(turn, at))
        started.push({ lane: laneOf(own.turns, own.path), prompt: fillText(own.prompt, captured).trim(), tool });
    },
  };
}

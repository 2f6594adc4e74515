import { actionsOf, fill, firstGroup, type Path, pathKey, type ToolMap, type Turn } from "standin/case";
import type { Reply, ScriptedCall } from "standin/trace";
import type { Results } from "./results.ts";

/** For a harness whose tool only starts a sub-agent: the calls by which its parent then waits for the answer. */
export interface Waits {
  note(turn: Turn, path: Path, reply: Reply): void;
  /** Those that must come before the turn at this path. Each is given once. */
  before(path: Path, newId: () => string): ScriptedCall[];
}

function laneKey(path: Path): string {
  return pathKey(path.slice(0, -1));
}

export function openWaits({ delegate }: ToolMap, results: Results): Waits {
  const started = new Map<string, ScriptedCall[]>();
  return {
    note(turn, path, { calls }) {
      const actions = actionsOf(turn);
      const own = calls.filter((_, index) => actions[index]?.name === "delegate");
      started.set(laneKey(path), own);
    },
    before(path, newId) {
      const [wait, pattern] = [delegate?.wait, delegate?.capture?.id];
      if (!wait || !pattern) return [];
      const calls = started.get(laneKey(path)) ?? [];
      started.delete(laneKey(path));
      return calls.flatMap((call) => {
        // A call that was refused has no id, and its own result stands.
        const [id] = results.of(call).flatMap((text) => firstGroup(pattern, text) ?? []);
        if (id === undefined) return [];
        const sent = fill(wait.arguments, { id, "id|number": Number(id) });
        return { ...wait, id: newId(), arguments: JSON.stringify(sent), awaits: call.id };
      });
    },
  };
}

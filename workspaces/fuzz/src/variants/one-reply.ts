import { ACTIONS, type Action, actionsOf, callsUnder, fileOf, type Turn } from "standin/case";

// A harness may run the calls of one reply at once. That turns may come in any order does not say that they bear this.

const OF_CALL = [...Object.keys(ACTIONS).filter((name) => name !== "tool"), "options", "result", "capture"];
const OF_LATER_TURN = [...OF_CALL, "calls", "optional"];
/** Text and reasoning come before the calls, so only the first turn of a reply can bring them. */
const OF_FIRST_TURN = [...OF_LATER_TURN, "say", "think"];

/** One write at the end of a file, which the system keeps whole. */
const APPEND = /^(echo|printf) ([^;&|<>`$\n]|\$\(\()*>> *[\w./-]+$/;
/** What stands after a redirection, or has the look of a file's name. Git's commands share its index. */
const FILE_WORD = /(?<=[<>] *)[\w./-]+|[\w-]*[a-z][\w-]*\.[a-z]\w*|\bgit\b/gi;

const commandOf = ({ shell, startJob }: Action): string | undefined => shell ?? startJob?.command;
const nameOf = (path: string): string => path.split("/").at(-1) ?? "";

function filesOf(call: Action): string[] {
  const named = fileOf(call) ?? commandOf(call)?.match(FILE_WORD) ?? [];
  return [named].flat().flatMap((path) => (path === "/dev/null" ? [] : nameOf(path)));
}

function mentions(call: Action, file: string): boolean {
  return filesOf(call).includes(file) || (commandOf(call)?.split(/[^\w.-]+/) ?? []).includes(file);
}

/** A harness can keep its own tools from racing for a file, but cannot know what a command does. */
function mayRace(one: Action, other: Action): boolean {
  const commands = [one, other].flatMap((call) => commandOf(call) ?? []);
  if (commands.length === 0 || (commands.length === 2 && commands.every((text) => APPEND.test(text)))) return false;
  return [...filesOf(one), ...filesOf(other)].some((file) => mentions(one, file) && mentions(other, file));
}

/** A harness may take the second of two equal calls for a repeat, and a sub-agent is known by its prompt. */
function looksAlike(one: Action, other: Action): boolean {
  const gist = (call: Action): unknown =>
    call.delegate?.prompt ?? actionsOf(call).map(({ name }) => [name, call[name]]);
  return Bun.deepEquals(gist(one), gist(other));
}

function hasOnly(turn: Turn, keys: string[]): boolean {
  const within = (part: object, allowed: string[]): boolean => Object.keys(part).every((key) => allowed.includes(key));
  return within(turn, keys) && (turn.calls ?? []).every((call) => within(call, OF_CALL));
}

function callsOf({ calls, say: _say, think: _think, optional: _optional, ...call }: Turn): Action[] {
  return calls ?? [call];
}

/** Both turns as one reply. Undefined where a sound harness could then do something else. */
export function joined(first: Turn, second: Turn): Turn | undefined {
  if (!hasOnly(first, OF_FIRST_TURN) || !hasOnly(second, OF_LATER_TURN)) return undefined;
  const others = callsUnder(second);
  if (callsUnder(first).some((call) => others.some((other) => mayRace(call, other) || looksAlike(call, other))))
    return undefined;
  const { think, say, optional } = first;
  return { think, say, calls: [...callsOf(first), ...callsOf(second)], optional };
}

import { type Action, actionsOf, type CaseSession, type CaseSpec, outlineOf, type Turn } from "standin/case";
import { inPlace, type PlacedTurn, rewriteTurns } from "./rewrite-turns.ts";
import { isMovable } from "./turn-kinds.ts";

const MOST_CALLS_TOGETHER = 8;
/** No placeholder, `..` or hidden name, so that two spellings are two files. */
const PLAIN_PATH = /^\w[\w.-]*(\/\w[\w.-]*)*$/;

/** What a call does to files. Of a shell command, a server's tool or a raw call, nothing is known. */
function accessOf(action: Action): { path?: string; changes: boolean } | undefined {
  const { access, subject } = outlineOf(action);
  if (access === "search") return { changes: false };
  return access !== "unknown" && PLAIN_PATH.test(subject) ? { path: subject, changes: access === "change" } : undefined;
}

function mayHaveLinks(spec: CaseSpec): boolean {
  return /"(setup|symlink|hardlink)":|(\b|\\n)(ln|link|symlink)\b/.test(JSON.stringify(spec));
}

function gistOf({ result: _result, ...call }: Action): string {
  return JSON.stringify(call);
}

/** Both calls give the same results in either order, or at once. */
function areIndependent(a: Action, b: Action, links: boolean): boolean {
  const [first, second] = [accessOf(a), accessOf(b)];
  if (!first || !second || gistOf(a) === gistOf(b)) return false;
  if (!first.changes && !second.changes) return true;
  if (links || !first.path || !second.path) return false;
  const [one, other] = [`${first.path}/`.toLowerCase(), `${second.path}/`.toLowerCase()];
  return !one.startsWith(other) && !other.startsWith(one);
}

/** A turn's calls, and the rest of it. */
function takenApart({ think, say, request, times, optional, calls, ...action }: Turn): [Action[], Turn] {
  return [calls ?? (actionsOf(action).length > 0 ? [action] : []), { think, say, request, times, optional }];
}

function mayJoin(earlier: Turn, turn: Turn, links: boolean): boolean {
  if (!isMovable(earlier) || !isMovable(turn) || (turn.say ?? turn.think ?? turn.request) !== undefined) return false;
  const [[before], [calls]] = [takenApart(earlier), takenApart(turn)];
  const fits = before.length > 0 && before.length + calls.length <= MOST_CALLS_TOGETHER;
  return fits && before.every((a) => calls.every((b) => areIndependent(a, b, links)));
}

export function withCallsJoined(session: CaseSession): CaseSession {
  const links = mayHaveLinks(session.spec);
  return rewriteTurns(session, ({ turns }) => {
    const groups: [turn: Turn, index: number][][] = [];
    const placed: PlacedTurn[] = [];
    for (const [index, turn] of turns.entries()) {
      const [group, last] = [groups.at(-1), placed.at(-1)];
      if (!group || !last || !mayJoin(last.turn, turn, links)) {
        groups.push([[turn, index]]);
        placed.push(inPlace(turn, index));
        continue;
      }
      group.push([turn, index]);
      const [before, rest] = takenApart(last.turn);
      const written = group.flatMap(([member, at]) => actionsOf(member).map(({ path }) => [at, ...path]));
      last.turn = { ...rest, calls: [...before, ...takenApart(turn)[0]] };
      last.origins = [
        ...last.origins.slice(0, 1),
        ...written.map((path, n): PlacedTurn["origins"][0] => [["calls", n], path]),
      ];
    }
    return placed;
  });
}

export function withCallsSplit(session: CaseSession): CaseSession {
  return rewriteTurns(session, ({ turns }) =>
    turns.flatMap((turn, index): PlacedTurn[] => {
      const [calls, rest] = takenApart(turn);
      // The same call in reply after reply is a loop, which a harness may stop.
      const repeats = new Set(calls.map(gistOf)).size < calls.length;
      // A raw call may start a sub-agent, which would take the next call's turn for its own.
      const mayDelegate = calls.slice(0, -1).some(({ tool }) => tool);
      if (calls.length < 2 || !isMovable(turn) || repeats || mayDelegate) return [inPlace(turn, index)];
      return calls.map((call, n) => ({
        turn: { ...(n === 0 ? rest : {}), ...call },
        origins: [
          [[], [index]],
          [[], [index, "calls", n]],
        ],
      }));
    }),
  );
}

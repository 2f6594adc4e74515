import { type CaseSession, type Path, type PlannedRun, type Positions, pathKey, runsOf, type Turn } from "standin/case";

/** A turn as it is to be played, and where its parts were written. */
export interface PlacedTurn {
  turn: Turn;
  /** From a path inside the turn to one inside the run's former `turns`. A later origin wins. */
  origins: [inTurn: Path, written: Path][];
}

export function inPlace(turn: Turn, index: number): PlacedTurn {
  return { turn, origins: [[[], [index]]] };
}

function movedPositions(positions: Positions, turnsPath: Path, placed: PlacedTurn[]): Positions {
  const entries = Object.entries(positions);
  const prefix = `${pathKey(turnsPath)}/`;
  const ofTurns = entries.filter(([key]) => key.startsWith(prefix));
  const moved = placed.flatMap(({ origins }, index) =>
    origins.flatMap(([inTurn, written]) => {
      const [from, to] = [pathKey([...turnsPath, ...written]), pathKey([...turnsPath, index, ...inTurn])];
      return ofTurns
        .filter(([key]) => key === from || key.startsWith(`${from}/`))
        .map(([key, span]) => [to + key.slice(from.length), span] as const);
    }),
  );
  return Object.fromEntries([...entries.filter(([key]) => !key.startsWith(prefix)), ...moved]);
}

/** The session with other turns, whose failures still point at the lines that they came from. */
export function rewriteTurns(
  session: CaseSession,
  rewrite: (run: PlannedRun, index: number) => PlacedTurn[],
): CaseSession {
  let { spec, positions } = session;
  for (const [index, run] of runsOf(session.spec).entries()) {
    const placed = rewrite(run, index);
    const turns = placed.map(({ turn }) => turn);
    positions = movedPositions(positions, [...run.path, "turns"], placed);
    spec = spec.runs ? { ...spec, runs: spec.runs.with(index, { ...spec.runs[index], turns }) } : { ...spec, turns };
  }
  return { ...session, spec, positions };
}

import {
  actionsOf,
  type Case,
  type CaseSpec,
  errorName,
  errorOf,
  mainTurnsOf,
  membersOf,
  outlineOf,
  type Path,
  type PlacedTurn,
  spanAt,
  type Turn,
  tieOn,
  tiesOf,
  type Variation,
} from "standin/case";

/** A turn of the case as it is written, and what to call it. */
export interface Site {
  path: Path;
  name: string;
}

/** A case whose expectations must hold in each variant, and where it leaves room for one. */
export interface Subject {
  id: string;
  spec: CaseSpec;
  /** One for each `anyOrder`. */
  groups: { members: Site[]; reorders: boolean; joins: boolean }[];
  framed: Site[];
  /** The turns before which a fault may come. */
  faulted: Site[];
}

const LONGEST_GIST = 40;
const PLURALS: Record<Variation, string> = {
  order: "other orders",
  grouping: "calls in one reply",
  framing: "framings",
  fault: "faults",
};

function gistOf(turn: Turn): string {
  const error = errorOf(turn);
  const calls = actionsOf(turn).map(({ name, action }) => `${name} ${outlineOf(action).subject}`);
  const letters = [...(error ? errorName(error) : calls.join(", ") || "say").replace(/\s+/g, " ")];
  return letters.length > LONGEST_GIST ? `${letters.slice(0, LONGEST_GIST).join("")}…` : letters.join("");
}

/** `spec` is the case as one file would hold it. `withheld` tells of each variation that a part of the case rules out. */
export function subjectOf(testCase: Case, spec: CaseSpec): { subject?: Subject; withheld: string[] } {
  const [{ spec: written, positions, anyOrder = [] }] = testCase.sessions;
  const ties = tiesOf(written);
  const turns = mainTurnsOf(written);
  const withheld = new Set<string>();

  const lineOf = (path: Path): string => {
    const { line, file } = spanAt(positions, path) ?? {};
    return `line ${line}${file ? ` of ${file}` : ""}`;
  };
  const siteOf = ({ turn, path }: PlacedTurn): Site => ({
    path,
    name: `turn ${Number(path.at(-1)) + 1} (${gistOf(turn)}, ${lineOf(path)})`,
  });
  const allows = (variation: Variation, some: PlacedTurn[]): boolean => {
    const tie = tieOn(ties, variation, some);
    if (tie) withheld.add(`no ${PLURALS[variation]}, because of ${lineOf(tie.path)}: ${tie.why}`);
    return !tie;
  };
  const sitesFor = (variation: Variation, fits: (turn: Turn) => boolean): Site[] => {
    const fitting = turns.filter(({ turn }) => fits(turn));
    const free = fitting.filter((placed) => !tieOn(ties, variation, [placed]));
    return free.length > 0 || allows(variation, fitting) ? free.map(siteOf) : [];
  };

  const groups = anyOrder
    .filter(({ count }) => count > 1)
    .map((group) => membersOf(written, group))
    .map((members) => ({
      members: members.map(siteOf),
      reorders: allows("order", members),
      joins: allows("grouping", members),
    }))
    .filter(({ reorders, joins }) => reorders || joins);
  // A slow framing of a turn that is used many times could outlast the time limit.
  const framed = sitesFor("framing", (turn) => !(turn.error ?? turn.fault ?? turn.framing) && !Number(turn.times));
  const faulted = sitesFor("fault", ({ optional }) => !optional);
  const isVaried = [groups, framed, faulted].some(({ length }) => length > 0);
  return {
    subject: isVaried ? { id: testCase.id, spec, groups, framed, faulted } : undefined,
    withheld: [...withheld],
  };
}

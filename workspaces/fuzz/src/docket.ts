import { type Defect, explains, type Failure, mayHide, merged } from "./failures.ts";
import { type Finding, removeFinding } from "./findings.ts";
import { followUp, type Inquiry, type Suspect, show } from "./follow-up.ts";
import type { Plan } from "./plan.ts";
import { stalls } from "./spec-of.ts";

/** A session that failed. `met` is a defect that is known to have shown in it. */
export type Failed = Omit<Suspect, "failures"> & { failures: Failure[]; met?: Defect };

/** The sessions that fail in the same words wait together, as one finding, until the first of them has been shrunk. */
interface Pile {
  finding: Finding;
  suspects: (Suspect & Failed)[];
}

/** The findings of one campaign. */
export interface Docket {
  /** Gives the findings that explain some of the session's failures. */
  add(failed: Failed): Finding[];
  /** How many sessions wait. */
  waiting(): number;
  /** Follows up the most serious finding that waits, if one does. */
  next(workers: number): Promise<Finding> | undefined;
  /** Forgets the findings that wait. */
  clear(): void;
}

function sizeOf({ failures: [{ played }] }: Suspect): number {
  return played.runs.reduce((sum, { turns }) => sum + 1 + turns.length, 0);
}

/** Until a finding is settled it stands for its whole pile, and one session without a stall is beyond doubt. */
function weighDoubt({ finding, suspects }: Pile): void {
  finding.doubtful &&= suspects.every(({ plan }) => stalls(plan));
}

/** `recheck` gets each session whose failures are all explained, since a defect may lie behind the one that showed. */
export function openDocket(
  findings: Finding[],
  inquiry: Inquiry,
  recheck: (plan: Plan, session: number, cause: string[]) => void,
): Docket {
  const piles = new Map<string, Pile>();
  const drop = (finding: Finding): void => void findings.splice(findings.indexOf(finding), 1);
  const idle = (): [string, Pile][] => [...piles].filter(([, { finding }]) => finding.state === "waiting");
  const explaining = (failure: Failure): Finding | undefined =>
    findings.find((finding) => finding.state === "settled" && !finding.flaky && explains(finding, failure));

  const wait = (suspect: Suspect): void => {
    const { session, failures } = suspect;
    const pile = piles.get(failures[0].break);
    if (pile) {
      pile.finding.duplicates = pile.suspects.push(suspect) - 1;
      weighDoubt(pile);
      return;
    }
    const finding = { state: "waiting", session, duplicates: 0 } as Finding;
    piles.set(failures[0].break, { finding, suspects: [suspect] });
    findings.push(finding);
    show(finding, suspect, inquiry);
  };

  const add: Docket["add"] = (failed) => {
    const own = [...new Set(failed.failures.flatMap((failure) => explaining(failure) ?? []))];
    for (const finding of own.filter((each) => each !== failed.met)) {
      finding.duplicates++;
      finding.session = Math.min(finding.session, failed.session);
    }
    const met = [...(failed.met ? [failed.met] : []), ...own].find(mayHide);
    const [lead, ...others] = failed.failures.filter((failure) => !explaining(failure));
    if (lead) wait({ ...failed, met, failures: [lead, ...others] } as Suspect);
    else if (met) recheck(failed.plan, failed.session, met.cause);
    return own;
  };

  /** Gives the finding that stands for it from now on. */
  const file = (finding: Finding): Finding => {
    for (const other of findings.filter((each) => each !== finding && each.state === "settled")) {
      const [kept, both] = merged(other, finding) ?? [];
      if (!kept || !both) continue;
      const gone = kept === finding ? other : finding;
      const [session, duplicates] = [Math.min(kept.session, gone.session), kept.duplicates + gone.duplicates + 1];
      Object.assign(kept, { breaks: both.breaks, cause: both.cause, session, duplicates });
      kept.doubtful &&= gone.doubtful;
      drop(gone);
      if (gone.file !== kept.file) removeFinding(gone);
      return file(kept);
    }
    return finding;
  };

  const settle = async (key: string, { finding, suspects }: Pile, workers: number): Promise<Finding> => {
    const chosen = suspects.toSorted((a, b) => sizeOf(a) - sizeOf(b) || a.session - b.session)[0] as Suspect & Failed;
    finding.session = chosen.session;
    await followUp(finding, chosen, workers, inquiry);
    if (finding.state !== "settled") {
      weighDoubt({ finding, suspects });
      return finding;
    }

    piles.delete(key);
    finding.duplicates = 0;
    const kept = file(finding);
    const rest = chosen.failures.filter((failure) => failure.break !== key && !kept.breaks.includes(failure.break));
    const again: Failed[] = suspects.filter((suspect) => suspect !== chosen);
    // Sessions that wait under another rule may have the same cause.
    for (const [other, pile] of idle()) {
      if (!pile.suspects.some(({ failures }) => failures.some(explaining))) continue;
      piles.delete(other);
      drop(pile.finding);
      removeFinding(pile.finding);
      again.push(...pile.suspects);
    }
    for (const failed of [{ ...chosen, failures: rest, met: kept.flaky ? chosen.met : kept }, ...again]) add(failed);
    inquiry.onChange();
    return kept;
  };

  return {
    add,
    waiting: () => [...piles.values()].reduce((sum, { suspects }) => sum + suspects.length, 0),
    next(workers) {
      const rank = ({ finding }: Pile): number => Number(finding.level === "should");
      const [first] = idle().sort(([, a], [, b]) => rank(a) - rank(b) || a.finding.session - b.finding.session);
      return first && settle(...first, Math.max(1, Math.floor(workers / piles.size)));
    },
    clear() {
      for (const { finding } of piles.values()) {
        drop(finding);
        removeFinding(finding);
      }
      piles.clear();
    },
  };
}

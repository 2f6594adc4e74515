import { readFileSync, rmSync } from "node:fs";
import { type Case, loadCases } from "standin/case";
import { attemptCase, readTraceFile, type Station } from "standin/engine";
import { type Campaign, type CampaignOptions, fuzz } from "standin/fuzz";
import { type Evidence, type Judgement, judge } from "standin/judge";

/** A shrunk finding that fails each time on one release, and passes on a later one. */
export interface MendedFinding {
  /** How it fails and what it needs, which is the same for one defect whatever the seed. */
  name: string;
  session: number;
  /** Its case, which begins with the failure's message. */
  text: string;
  /** What the release that has it did. */
  evidence: Evidence[];
}

export interface Search extends Pick<CampaignOptions, "seed" | "runs" | "workers" | "abort" | "onProgress"> {
  /** It is emptied first, as an earlier corpus would change the sessions. */
  out: string;
  /** Follow up only what breaks one of these rules. */
  rules?: RegExp;
  /** Called with all so far at each new one. True ends the search. */
  isEnough(found: MendedFinding[]): boolean;
}

function keeps(rule: string, { verdict, failures }: Judgement): boolean {
  return verdict !== "error" && verdict !== "unsupported" && failures.every(({ check }) => check !== rule);
}

/** The sessions are those of a plain campaign on `has`. The other release only decides what is shrunk, and how far. */
export async function mendedFindings(
  has: Station,
  lacks: Station,
  { rules = /./, isEnough, onProgress, ...order }: Search,
): Promise<{ found: MendedFinding[]; campaign: Campaign }> {
  const { abort, out } = order;
  rmSync(out, { recursive: true, force: true });
  const onLater = new Map<string, Promise<Judgement>>();
  const matters = async (rule: string, testCase: Case): Promise<boolean> => {
    if (!rules.test(rule)) return false;
    const key = JSON.stringify(testCase.sessions[0]?.spec);
    const judgement = onLater.get(key) ?? attemptCase(testCase, lacks, { abort }).then(judge);
    onLater.set(key, judgement);
    return keeps(rule, await judgement);
  };

  // Each is taken as it settles, since the campaign may then merge it with one that has the same cause.
  const noted = new Set<string>();
  const unproven: [MendedFinding, Case][] = [];
  const note = (campaign: Campaign): void => {
    for (const { state, flaky, file, trace, check, breaks, cause, session } of campaign.findings) {
      if (state !== "settled" || flaky || noted.has(file)) continue;
      noted.add(file);
      const name = `${breaks[0]} [${cause.join(", ")}]`;
      const { evidence = [] } = judge(readTraceFile(trace)).failures.find((each) => each.check === check) ?? {};
      unproven.push([{ name, session, text: readFileSync(file, "utf8"), evidence }, loadCases([file])[0] as Case]);
    }
    onProgress?.(campaign);
  };

  const found: MendedFinding[] = [];
  const prove = async (): Promise<boolean> => {
    let isDone = false;
    for (const [finding, testCase] of unproven.splice(0)) {
      const { verdict } = judge(await attemptCase(testCase, lacks, { abort, inRealTime: true }));
      if (verdict !== "pass" || found.some(({ name }) => name === finding.name)) continue;
      found.push(finding);
      isDone = isEnough(found) || isDone;
    }
    return isDone;
  };
  const campaign = await fuzz(has, { ...order, matters, onProgress: note, isEnough: prove });
  return { found, campaign };
}

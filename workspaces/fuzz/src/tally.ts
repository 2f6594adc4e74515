import type { Judgement } from "standin/judge";
import type { Abilities } from "./abilities.ts";
import type { Finding, Sighting } from "./findings.ts";
import type { LeftOut } from "./given.ts";
import type { Known } from "./known.ts";

/** What a campaign has come to, so far or in the end. */
export interface Campaign {
  /** Those that were drawn, and played to their end. */
  sessions: number;
  /** The further sessions that were played without the cause of a known defect, to see what lay behind it. */
  rechecks: number;
  unsupported: number;
  /** The sessions that the bench could not run. */
  errors: Pick<Sighting, "message" | "session" | "trace">[];
  findings: Finding[];
  /** Every defect from before, whether it showed or not. */
  known: Known[];
  leftOut: LeftOut[];
  disruptions: Map<string, { planned: number; fired: number }>;
  /** Those that its sessions showed, and how many of them no earlier campaign had reached. */
  interactions: { reached: Set<string>; fresh: number };
  abilities: Abilities;
  /** More sessions may still be drawn. */
  searching: boolean;
}

export function countDisruptions({ disruptions }: Campaign, names: string[], key: "planned" | "fired"): void {
  for (const name of names) {
    const tally = disruptions.get(name) ?? { planned: 0, fired: 0 };
    disruptions.set(name, { ...tally, [key]: tally[key] + 1 });
  }
}

export function countSession(campaign: Campaign, { verdict }: Judgement, features: string[], old: Set<string>): void {
  const { interactions } = campaign;
  campaign.sessions++;
  if (verdict === "unsupported") campaign.unsupported++;
  for (const feature of features) {
    if (!old.has(feature) && !interactions.reached.has(feature)) interactions.fresh++;
    interactions.reached.add(feature);
  }
}

/** With `baseline`, only what the baseline does not hold counts. With `update`, it now holds all that was settled. */
export function failsCampaign(
  { findings, known }: Pick<Campaign, "findings" | "known">,
  { strict, baseline, update }: Partial<Record<"strict" | "baseline" | "update", boolean>> = {},
): boolean {
  const shown = known.flatMap(({ from, seen }) => (seen && !update && (!baseline || from === "campaign") ? seen : []));
  const own = findings.filter(({ state, doubtful }) => !doubtful && (!update || state !== "settled"));
  return [...own, ...shown].some(({ level }) => level === "must" || strict);
}

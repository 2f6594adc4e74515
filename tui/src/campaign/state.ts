import type { View } from "standin/report";

/** A finding, a known defect that showed, or an error. Its words may hold anything that a harness wrote. */
export interface Item {
  key: string;
  label: "FINDING" | "FLAKY" | "KNOWN" | "ERROR";
  level?: "must" | "should";
  title: string;
  facts: string;
  details: string[];
  file?: string;
  trace: string;
}

/** How far a campaign has come. */
export interface Progress {
  sessions: number;
  /** All that its sessions have reached, and those that no earlier campaign had. */
  interactions: { reached: number; fresh: number };
  disruptions: { name: string; planned: number; fired: number }[];
  items: Item[];
  searching: boolean;
}

export interface Heading {
  harness: string;
  seed: number;
  /** Either may be infinite. */
  runs: number;
  timeMs: number;
}

export interface CampaignState {
  view: View;
  height: number;
  heading: Heading;
  elapsedMs: number;
  /** Undefined while the harness is being probed. */
  progress?: Progress;
  /** How many sessions had ended at each moment of the last minute, the oldest first. */
  samples: { at: number; sessions: number }[];
  /** The item that the user has moved to. Its place is for when it is gone. */
  chosen?: { key: string; place: number };
  asked?: "stop" | "quit";
  help?: boolean;
  notice?: string;
}

export type CampaignEffect = { type: "stop" | "quit" | "interrupt" } | { type: "replay"; item: Item };
export type CampaignOutcome = Partial<CampaignState> & { effect?: CampaignEffect };

const MINUTE_MS = 60_000;

export function itemsOf({ progress }: CampaignState): Item[] {
  return progress?.items ?? [];
}

/** Items come, merge and change places, and the cursor stays with its own. */
export function placeOf(state: CampaignState): number {
  const [items, { key, place = 0 } = { key: undefined }] = [itemsOf(state), state.chosen];
  const found = items.findIndex((item) => item.key === key);
  return found >= 0 ? found : Math.min(place, items.length - 1);
}

export function advanced(state: CampaignState, elapsedMs: number, progress: Progress | undefined): CampaignState {
  const recent = state.samples.filter(({ at }) => at >= elapsedMs - MINUTE_MS);
  const samples = progress ? [...recent, { at: elapsedMs, sessions: progress.sessions }] : [];
  return { ...state, elapsedMs, progress, samples };
}

export function sessionsAMinute({ samples }: CampaignState): number {
  const [first, last] = [samples[0], samples.at(-1)];
  if (!first || !last || first.at === last.at) return 0;
  return Math.round(((last.sessions - first.sessions) * MINUTE_MS) / (last.at - first.at));
}

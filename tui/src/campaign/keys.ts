import type { Binding } from "../model/keys.ts";
import { clamp } from "../model/state.ts";
import { type CampaignEffect, type CampaignOutcome, type CampaignState, itemsOf, placeOf } from "./state.ts";

type Command = (state: CampaignState) => CampaignOutcome;

const moveBy =
  (distance: number): Command =>
  (state) => {
    const items = itemsOf(state);
    const place = clamp(placeOf(state) + distance, 0, items.length - 1);
    return items[place] ? { chosen: { key: items[place].key, place } } : {};
  };

const replay: Command = (state) => {
  const item = itemsOf(state)[placeOf(state)];
  return item ? { ...moveBy(0)(state), effect: { type: "replay", item } } : { notice: "nothing has been found yet" };
};

const hasItems = (state: CampaignState): boolean => itemsOf(state).length > 0;
const isSearching = ({ progress, asked }: CampaignState): boolean => !asked && (progress?.searching ?? true);

export const CAMPAIGN_BINDINGS: Binding<CampaignState, CampaignOutcome>[] = [
  {
    label: "enter",
    help: "open the finding in replay, while the search goes on",
    keys: { enter: replay },
    hint: (state) => hasItems(state) && "replay",
  },
  {
    label: "s",
    help: "stop the search, and shrink what it has found",
    keys: {
      s: (state) =>
        isSearching(state) ? { asked: "stop", effect: { type: "stop" } } : { notice: "the search has ended already" },
    },
    hint: (state) => isSearching(state) && "stop and shrink",
  },
  {
    label: "j/k",
    help: "next, previous finding (also down, up)",
    keys: { j: moveBy(1), down: moveBy(1), k: moveBy(-1), up: moveBy(-1) },
    hint: (state) => hasItems(state) && "move",
  },
  {
    label: "g/G",
    help: "first, last (also home, end)",
    keys: { g: moveBy(-Infinity), home: moveBy(-Infinity), G: moveBy(Infinity), end: moveBy(Infinity) },
  },
  { label: "?", help: "list the keys", keys: { "?": () => ({ help: true }) } },
  {
    label: "q",
    help: "quit at once, and keep all that was found",
    keys: { q: () => ({ asked: "quit", effect: { type: "quit" } }) },
  },
];

const COMMANDS = new Map(CAMPAIGN_BINDINGS.flatMap(({ keys }) => Object.entries(keys)));

export function reduceCampaign(state: CampaignState, key: string): { state: CampaignState; effect?: CampaignEffect } {
  if (key === "ctrl-c") return { state: { ...state, asked: "quit" }, effect: { type: "interrupt" } };
  const { effect, ...changes }: CampaignOutcome = state.help ? { help: false } : (COMMANDS.get(key)?.(state) ?? {});
  return { state: { ...state, notice: undefined, ...changes }, effect };
}

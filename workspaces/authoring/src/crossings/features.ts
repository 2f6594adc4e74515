import { FAULT_KINDS } from "standin/case";

const GUARDS = ["permissions", "hooks"] as const;
/** What a reply may hold, beside text and one sound call of a built-in tool. */
const CONTENTS = ["mcp", "parallel-calls", "bad-calls", "reasoning"] as const;
const HISTORIES = ["sub-agents", "compaction", "resume"] as const;
const STOPS = ["kill", "interrupt", "cancel"] as const;
const FINISHES = ["finish:length", "finish:filtered", "finish:none"] as const;
const ERRORS = ["error:passing", "error:lasting", "error:overflow"] as const;
const FAULTS = FAULT_KINDS.map((kind) => `fault:${kind}` as const);
const ENDINGS = [...FINISHES, ...ERRORS, ...FAULTS];

export const FEATURES = [
  ...GUARDS,
  "turn-limit",
  ...CONTENTS,
  ...HISTORIES,
  "instructions",
  "json-output",
  ...STOPS,
  "steering",
  ...ENDINGS,
] as const;

export type Feature = (typeof FEATURES)[number];

/** These leave the harness nothing of a reply. */
export const CONTENTLESS: readonly Feature[] = [...ERRORS, "fault:drop", "fault:refuse", "fault:empty"];

/** No feature of `these` can interact with another of `those`. */
export interface Apart {
  kind: string;
  reason: string;
  these: readonly Feature[];
  those: readonly Feature[];
}

function except(features: readonly Feature[], ...left: Feature[]): Feature[] {
  return features.filter((feature) => !left.includes(feature));
}

/** A pair belongs to the first kind that holds it. */
export const APART: readonly Apart[] = [
  {
    kind: "Two of the finishes, errors and faults",
    reason: "A reply ends in one way. The fuzzer plays them in a row.",
    these: ENDINGS,
    those: ENDINGS,
  },
  {
    kind: "Two of kill, interrupt and cancel",
    reason: "The first one ends the work.",
    these: STOPS,
    those: STOPS,
  },
  {
    kind: "An error, drop, refuse or empty, and a call or reasoning",
    reason: "No call comes that could be run or refused, and no reasoning.",
    these: CONTENTLESS,
    those: [...CONTENTS, "permissions"],
  },
  {
    kind: "A reply that has ended, and a stop or steering",
    reason: "A user acts on an open reply (stall, keep-alive-only), or in the wait that error:passing stands for.",
    these: except(ENDINGS, "fault:stall", "fault:keep-alive-only", "error:passing"),
    those: [...STOPS, "steering"],
  },
  {
    kind: "A reply that is no turn, and turn-limit",
    reason: "The limit only sees that no turn came, which error:passing stands for.",
    these: except(ENDINGS, "error:passing", "finish:length", "finish:none"),
    those: ["turn-limit"],
  },
  {
    kind: "turn-limit, and a stop or steering",
    reason: "A stop ends the count, and harnesses differ on whether a message begins a new one.",
    these: ["turn-limit"],
    those: [...STOPS, "steering"],
  },
  {
    kind: "bad-calls, and a fault, a stop or steering",
    reason: "A fault cuts a call by itself, and a bad call is answered at once.",
    these: ["bad-calls"],
    those: [...FAULTS, ...STOPS, "steering"],
  },
  {
    kind: "reasoning, and what deals with calls",
    reason: "Reasoning is only kept, shown and sent back.",
    these: ["reasoning"],
    those: [...GUARDS, "turn-limit", "mcp"],
  },
  {
    kind: "instructions, and all but sub-agents, compaction and resume",
    reason: "They are only put in where a history is begun or rebuilt.",
    these: ["instructions"],
    those: except(FEATURES, ...HISTORIES),
  },
  {
    kind: "json-output, and kill, cancel or steering",
    reason: "A killed process finishes no output, and a conversation has no output format.",
    these: ["json-output"],
    those: ["kill", "cancel", "steering"],
  },
  {
    kind: "steering, and kill or interrupt",
    reason: "A message that still waits ends with the process.",
    these: ["steering"],
    those: ["kill", "interrupt"],
  },
];

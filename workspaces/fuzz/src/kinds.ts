import * as fc from "fast-check";

/** In how many sessions of ten each kind is used. With all at once, the first fault would hide the rest. */
const SHARES = {
  errors: 4,
  faults: 4,
  "full context": 2,
  "few retries": 2,
  framings: 4,
  "parallel calls": 4,
  "bad calls": 3,
  "reused ids": 2,
  "failing calls": 4,
  chatter: 4,
  "awkward files": 3,
  "awkward text": 3,
  "wide characters": 5,
  "other paths": 3,
  "huge output": 2,
  interruptions: 3,
  resumes: 3,
  gateways: 3,
  "many faults": 1,
  "finish reasons": 2,
  "old bytes": 3,
  "sub-agents": 2,
  mcp: 2,
  hooks: 2,
  permissions: 2,
  "failing storage": 1,
  leftovers: 5,
  // These two need a way to hold a conversation.
  conversations: 8,
  questions: 4,
};

export type Kind = keyof typeof SHARES;

const KINDS = Object.keys(SHARES) as Kind[];
/** A session of only these can be compared with its twin in another framing. */
const CALM: Kind[] = ["failing calls", "chatter", "awkward files", "awkward text", "wide characters", "other paths"];

const someKinds = fc
  .tuple(...KINDS.map(() => fc.nat(9)))
  .map((rolls) => KINDS.filter((kind, index) => (rolls[index] ?? 0) < SHARES[kind]))
  // A gateway shows only in how it fails.
  .map((kinds): Kind[] => (kinds.includes("gateways") ? [...kinds, "errors"] : kinds));

export const kindSets: fc.Arbitrary<ReadonlySet<Kind>> = fc
  .tuple(someKinds, fc.nat(9))
  .map(([kinds, roll]) => new Set<Kind>(roll > 0 ? kinds : ["framings", ...kinds.filter((it) => CALM.includes(it))]));

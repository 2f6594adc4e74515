import type { Dialect } from "standin/trace";

/** Where reports disagree, passing `warn` is a warning and only passing `error` is an error. */
export interface Limit {
  warn: number;
  error: number;
}

export interface Profile {
  /** Quoted in overflow errors and model lists; never enforced. */
  contextWindow: number;
  toolName: Limit;
  callId: Limit;
  callsInMessage: Limit;
  tools: Limit;
  /** A thinking block is valid only after the history that produced it. */
  bindsThinking?: boolean;
  refusesPrefill?: boolean;
  /** The first call of a reply is signed, and the signature must come back. */
  signsCalls?: boolean;
}

const NONE: Limit = { warn: Infinity, error: Infinity };
const OPEN = { toolName: NONE, callId: NONE, callsInMessage: NONE, tools: NONE };

const DEFAULTS: Record<Dialect, Profile> = {
  "anthropic-messages": { ...OPEN, contextWindow: 200_000, toolName: { warn: 64, error: 128 } },
  "openai-chat": {
    contextWindow: 128_000,
    toolName: { warn: 64, error: 64 },
    callId: { warn: 40, error: Infinity },
    callsInMessage: { warn: 128, error: 128 },
    tools: { warn: 128, error: Infinity },
  },
  "openai-responses": {
    ...OPEN,
    contextWindow: 272_000,
    toolName: { warn: 64, error: 128 },
    callId: { warn: 64, error: Infinity },
  },
  gemini: { ...OPEN, contextWindow: 1_048_576 },
};

const MODELS: [RegExp, Partial<Profile>][] = [
  [/claude-[a-z]+-(4-[6-9]|[5-9])\b/, { refusesPrefill: true }],
  [/claude-((fable|mythos)-5-[12]|(opus|sonnet|haiku)-5-5)\b/, { bindsThinking: true }],
  [/gemini-[3-9]\b/, { signsCalls: true }],
];

export function profileOf(dialect: Dialect, model: string): Profile {
  const matching = MODELS.filter(([pattern]) => pattern.test(model));
  return Object.assign({}, DEFAULTS[dialect], ...matching.map(([, profile]) => profile));
}

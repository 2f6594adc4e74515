import type { FaultPoint, Finish, ProviderError, Quirk } from "standin/case";
import type { CacheUse, Call, Conversation, Dialect, Reply, Usage } from "standin/trace";
import type { JsonObject } from "../json.ts";

export interface Route {
  /** `stored` reads or changes what the provider keeps. `refused` points to something that it does not keep. */
  endpoint: "generate" | "count-tokens" | "models" | "stored" | "warm-up" | "refused" | "websocket" | "unknown";
  dialect?: Dialect;
  /** Where the path names one. */
  model?: string;
  /** Where the path asks for a stream: as server-sent events, or as one growing JSON array. */
  stream?: "events" | "array";
  /** The path is one that only compacts. */
  compacts?: boolean;
}

/** A request that the provider itself summarise the history. The reply's text is the summary. */
export interface Compaction {
  /** Where the reply is the whole new history: the pieces of the request that stay in it. */
  kept?: JsonObject[];
}

/** One event of a stream. */
export interface Frame {
  event?: string;
  data: JsonObject | string;
  /** A fault at this point cuts the stream just before the frame. */
  point?: FaultPoint;
  /** The point lies inside the frame, because the dialect sends its content whole. */
  inside?: boolean;
  /** Among events it is sent as indented JSON, outside their framing. */
  bare?: boolean;
}

export interface Delta {
  text: string;
  point?: FaultPoint;
}

export interface Streamed {
  text: string;
  deltas: Delta[];
}

export interface DraftCall extends Call {
  deltas: Delta[];
}

/** What a reply needs to know of its request. */
export interface Occasion {
  serial: number;
  model: string;
  inputTokens: number;
  /** Missing if the request could not be decoded. */
  conversation?: Conversation;
  compaction?: Compaction;
  cache?: CacheUse;
}

/** Parts of the input tokens, which together never exceed those. */
export type CachedTokens = Pick<CacheUse, "read" | "written" | "writtenForAnHour">;

/** A reply with every default filled in and its texts cut into deltas. */
export interface Draft extends Occasion, Pick<Reply, "summary" | "redacted" | "refusal"> {
  think?: Streamed;
  say?: Streamed;
  calls: DraftCall[];
  finish: Finish;
  cached: CachedTokens;
  outputTokens: number;
  /** `unfinished` keeps the finish in a frame of its own, for a fault to withhold. A dialect may ignore the others. */
  layout: "ordinary" | "packed" | "unfinished";
  interleaved: boolean;
}

/** Each takes the place of `frames`, and writes the stream as some other server of the same API does. */
export type Quirks = Partial<Record<Quirk, (draft: Draft) => Frame[]>>;

export interface HttpError {
  status: number;
  headers?: Record<string, string>;
  body: JsonObject;
  /** Sent in place of the HTTP error, where the provider reports this error inside a stream. */
  frames?: Frame[];
}

/** What a live model has said so far. Until it has finished there is no `finish`. */
export interface Heard {
  summary?: string;
  think: string;
  say: string;
  calls: Call[];
  finish?: Finish;
  usage: Usage;
}

export interface Codec {
  /** Throws `Malformed`. */
  decode(body: JsonObject, route: Route): Conversation;
  /** Throws `Malformed`. */
  compactionOf?(body: JsonObject, route: Route): Compaction | undefined;
  /** Takes the events of a stream, or a whole reply as the only one. It passes over what it does not know. */
  hear(frames: JsonObject[]): Heard;
  whole(draft: Draft): JsonObject;
  frames(draft: Draft): Frame[];
  /** Sent in place of a whole reply that is filtered, where the provider makes an error of that. */
  filteredError?(refusal?: string): HttpError;
  error(error: ProviderError, occasion: Occasion): HttpError;
  /** An error that is reported after `sent` frames. By default, a passing failure. */
  errorFrames(occasion: Occasion, sent: number, error?: ProviderError): Frame[];
}

/** Replies hold no real time, so that the same script gives the same bytes. */
export const CREATED_AT = 1_767_225_600;

/** Deals the lists out in turn: the first of each, then the second of each. */
export function interleave<T>(lists: T[][]): T[] {
  const rounds = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length: rounds }, (_, round) => lists.flatMap((list) => list.slice(round, round + 1))).flat();
}

/** The token count that an overflow error quotes. */
export function overflowingTokens({ inputTokens }: Occasion, contextWindow: number): number {
  return Math.max(inputTokens, contextWindow + 1024);
}

export function retryAfterHeader({ retryAfterMs }: ProviderError): Record<string, string> {
  return retryAfterMs === undefined ? {} : { "retry-after": String(Math.ceil(retryAfterMs / 1000)) };
}

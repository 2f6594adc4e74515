export type Fields = Record<string, unknown>;

/** JSON-RPC, as far as a harness has kept to it. */
export interface Message {
  id?: unknown;
  method?: string;
  params: Fields;
  /** As it was sent. */
  whole: Fields;
}

/** Oldest first. Being dates, they compare as text. */
export const REVISIONS = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"];
export const LAST_WITH_HANDSHAKE = "2025-11-25";

/** The start of the protocol's own keys under `_meta`. */
export const META = "io.modelcontextprotocol/";

export const CODES = {
  parse: -32700,
  method: -32601,
  params: -32602,
  transport: -32000,
  headers: -32020,
  revision: -32022,
};

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Fields) : {};
}

/** Nothing, if the text is neither a request, a notification nor a response. */
export function readMessage(text: string): Message | undefined {
  try {
    const whole = fieldsOf(JSON.parse(text));
    const { id, method } = whole;
    const isMessage = typeof method === "string" || (method === undefined && id !== undefined);
    return isMessage ? { id, method, params: fieldsOf(whole.params), whole } : undefined;
  } catch {
    return undefined;
  }
}

/** Since 2026-07-28 there is no handshake, and each request names its revision. */
export function statedRevision({ params }: Message): unknown {
  return fieldsOf(params._meta)[`${META}protocolVersion`];
}

export function failure(code: number, message: string, data?: unknown): { error: Fields } {
  return { error: { code, message, data } };
}

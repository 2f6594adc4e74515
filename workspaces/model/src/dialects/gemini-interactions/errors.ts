import type { ErrorKind, ProviderError } from "standin/case";
import { type Frame, type HttpError, type Occasion, retryAfterHeader } from "../../codec/codec.ts";
import type { JsonObject } from "../../json.ts";
import { BAD_KEY, overflowMessage, QUOTA_SPENT } from "../google.ts";

/** The API has no status for a filtered reply: it reports this error. */
const BLOCKED = {
  error: {
    message: "Request blocked due to safety violations (harmful content). Please modify your input and retry.",
    code: "safety",
  },
};

export function filteredError(message = BLOCKED.error.message): HttpError {
  return { status: 400, body: { error: { ...BLOCKED.error, message } } };
}

export const NOT_FOUND: HttpError = {
  status: 404,
  body: { error: { message: "Requested entity was not found.", code: "not_found" } },
};

export function event(type: string, fields: JsonObject): Frame {
  return { event: type, data: { ...fields, event_type: type } };
}

type Wording = [status: number, code: string, message: string];

function wording(occasion: Occasion, retryAfterMs?: number): Record<ErrorKind, Wording> {
  const { model } = occasion;
  const wait = retryAfterMs === undefined ? "" : `retry in ${Math.ceil(retryAfterMs / 1000)}s or `;
  return {
    "rate-limit": [
      429,
      "too_many_requests",
      `Rate limit exceeded for model ${model} (limit: 15 requests per minute on Free Tier). Please ${wait}upgrade your tier at https://ai.dev/rate-limit.`,
    ],
    overloaded: [
      503,
      "service_unavailable",
      `${model} is currently experiencing high demand, spikes in demand are usually temporary. Please try again later.`,
    ],
    server: [500, "api_error", "Internal error encountered."],
    "bad-request": [400, "invalid_request", "Request contains an invalid argument."],
    auth: [401, "authentication", BAD_KEY],
    quota: [429, "quota_exceeded", QUOTA_SPENT],
    "context-overflow": [400, "invalid_request", overflowMessage(occasion)],
  };
}

export function error(failure: ProviderError, occasion: Occasion): HttpError {
  const [status, code, words] = wording(occasion, failure.retryAfterMs)[failure.kind];
  const message = failure.message ?? words;
  return { status, headers: retryAfterHeader(failure), body: { error: { message, code } } };
}

export function errorFrames(occasion: Occasion, _sent: number, failure?: ProviderError): Frame[] {
  return [event("error", error(failure ?? { kind: "overloaded" }, occasion).body)];
}

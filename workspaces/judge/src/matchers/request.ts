import { milliseconds, type Path, REQUEST_PARTS, type RequestMatcher, type RequestPart } from "standin/case";
import { DIALECT_TRAITS, Obstacle, type RequestEvent } from "standin/trace";
import { broken, type Finding, isBroken, unjudged } from "../finding.ts";
import type { Wait } from "../views.ts";
import { excerpt, seconds } from "../wording.ts";
import { describeImages, matchImages } from "./images.ts";
import { describeReasoning, matchReasoning } from "./reasoning.ts";
import { readRequest } from "./request-text.ts";
import { matchText } from "./text.ts";
import { describeText, textPhrases } from "./text-phrases.ts";
import { matchTokens, tokenPhrases } from "./tokens.ts";

const SLACK_MS = 100;

const PART_NAMES: Record<RequestPart, string> = {
  system: "system text",
  user: "user text",
  assistant: "assistant text",
  results: "result text",
  errors: "flagged error text",
  tools: "tool list",
  headers: "header list",
  body: "body",
};

export function describeRequest(name: string, matcher: RequestMatcher): string {
  const parts = REQUEST_PARTS.flatMap((part) => {
    const inner = matcher[part];
    return inner === undefined ? [] : [describeText(`has ${PART_NAMES[part]} that`, inner)];
  });
  const timing = matcher.after ? [`comes at least ${matcher.after} after the previous reply`] : [];
  const images = matcher.images === undefined ? [] : [`holds ${describeImages(matcher.images)}`];
  const reasoning = matcher.reasoning ? [describeReasoning(matcher.reasoning)] : [];
  const phrases = [...textPhrases(matcher), ...parts, ...images, ...reasoning, ...timing, ...tokenPhrases(matcher)];
  return `${name} ${phrases.join(" and ")}`;
}

function matchBesideText({ images, reasoning }: RequestMatcher, request: RequestEvent, path: Path): Finding[] {
  if (images === undefined && !reasoning) return [];
  const [name, { conversation, http }] = [`request ${request.number}`, request];
  if (!conversation) return [broken(`${name} could not be decoded`, path, excerpt(`the body of ${name}`, http.body))];
  return [
    ...(images === undefined ? [] : matchImages(images, conversation, name, [...path, "images"])),
    ...(reasoning ? matchReasoning(reasoning, conversation, name, [...path, "reasoning"]) : []),
  ];
}

export function matchWait(name: string, leastMs: number, wait: Wait | undefined, path?: Path): Finding[] {
  if (!wait) return [broken(`${name} has no reply before it, so it cannot come ${seconds(leastMs)} after one`, path)];
  if (wait.paused) return [{ status: "skipped", message: `a pause touched the wait before ${name}`, path }];
  if (wait.ms >= leastMs - SLACK_MS) return [];
  const message = `${name} came ${seconds(wait.ms)} after the previous reply; expected at least ${seconds(leastMs)}`;
  return [broken(message, path)];
}

/** The objections to a request: none if it meets the matcher, which is written at `path`. */
export function matchRequest(
  matcher: RequestMatcher,
  { request, wait }: { request: RequestEvent; wait?: Wait },
  path: Path,
): Finding[] {
  const name = `request ${request.number}`;
  const whole = textPhrases(matcher).length > 0 ? readRequest(request) : undefined;
  const ofWhole = whole ? matchText(matcher, { ...whole, name }, path) : [];
  const ofParts = REQUEST_PARTS.flatMap((part) => {
    const inner = matcher[part];
    if (inner === undefined) return [];
    if (part === "errors" && request.dialect && DIALECT_TRAITS[request.dialect]?.flagsErrors === false) {
      const message = `in the dialect ${request.dialect}, a result cannot be flagged as an error`;
      return [{ ...unjudged(message, [...path, part]), unsupported: true }];
    }
    const reading = readRequest(request, part);
    if (reading) return matchText(inner, { ...reading, name: `the ${PART_NAMES[part]} of ${name}` }, [...path, part]);
    const message = `${name} could not be decoded, so it has no ${PART_NAMES[part]}`;
    return [broken(message, [...path, part], excerpt(`the body of ${name}`, request.http.body))];
  });
  const ofWait = matcher.after ? matchWait(name, milliseconds(matcher.after), wait, [...path, "after"]) : [];
  return [
    ...ofWhole,
    ...ofParts,
    ...matchBesideText(matcher, request, path),
    ...ofWait,
    ...matchTokens(matcher, request, path),
  ];
}

/** `sinceReplyMs` is the time since the previous main reply began. Without it, `after` is not met. Throws if it cannot tell. */
export function meetsRequest(matcher: RequestMatcher, request: RequestEvent, sinceReplyMs?: number): boolean {
  const wait = sinceReplyMs === undefined ? undefined : { ms: sinceReplyMs, paused: false };
  const objections = matchRequest(matcher, { request, wait }, []);
  if (objections[0] && !objections.some((one) => isBroken(one) || one.unsupported))
    throw new Obstacle("error", `when: ${objections[0].message}`);
  return objections.length === 0;
}

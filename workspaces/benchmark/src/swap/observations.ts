import {
  type CaseSpec,
  type Expectation,
  flattenExpectation,
  listOf,
  type RequestMatcher,
  runsOf,
  type TextMatcher,
  type Turn,
} from "standin/case";

/** One look that a case takes at something which the model's replies go into. */
export interface Look {
  at: "request" | "body" | "assistant" | "results" | "user" | "output";
  matcher: TextMatcher;
}

export function turnsOf(spec: CaseSpec): Turn[] {
  return [...runsOf(spec).flatMap(({ turns }) => turns), ...Object.values(spec.side ?? {}).flat()];
}

export function expectationsOf(spec: CaseSpec): Expectation[] {
  return runsOf(spec).flatMap(({ expect }) => flattenExpectation(expect));
}

export function requestMatchersOf(spec: CaseSpec): RequestMatcher[] {
  return [
    ...turnsOf(spec).flatMap(({ request, when }) => [request, when]),
    ...expectationsOf(spec).flatMap(({ requests: it }) => [it?.first, it?.last, it?.every, it?.some, it?.none]),
  ].flatMap((matcher) => matcher ?? []);
}

function looksAtRequest(matcher: RequestMatcher): [Look["at"], TextMatcher | undefined][] {
  const { system: _system, tools: _tools, headers: _headers, after: _after, ...reached } = matcher;
  const { body, assistant, results, user, ...whole } = reached;
  const request = Object.keys(whole).length > 0 ? whole : undefined;
  return [
    ["request", request],
    ["body", body],
    ["assistant", assistant],
    ["results", results],
    ["user", user],
  ];
}

export function looksOf(spec: CaseSpec): Look[] {
  const awaited = runsOf(spec).flatMap(({ signal }) => (signal?.when.output ? { contains: signal.when.output } : []));
  const outputs = expectationsOf(spec).flatMap(({ stdout, stderr, output, screen }) => [
    stdout,
    stderr,
    output,
    screen,
  ]);
  return [
    ...requestMatchersOf(spec).flatMap(looksAtRequest),
    ...[...outputs, ...awaited].map((matcher) => ["output", matcher] as const),
  ].flatMap(([at, matcher]) => (matcher === undefined ? [] : [{ at, matcher }]));
}

/** It does more than search for words, so any text that is added or moved may change its answer. */
export function isExact({ at, matcher }: Look): boolean {
  if (at === "body" || typeof matcher === "string") return true;
  return Object.keys(matcher).some((key) => key !== "contains" && key !== "lacks");
}

export function soughtBy({ matcher }: Look): string[] {
  return typeof matcher === "string" ? [] : [...listOf(matcher.contains), ...listOf(matcher.lacks)];
}

import { listOf } from "../schema/basics.ts";
import type { RequestMatcher, TextMatcher } from "../schema/matchers.ts";

// How much of a text a matcher sees. The parts of a request, like a harness's reports, are joined by newlines.

/** It is anchored, looks around, or has something that a newline would meet. */
const REACHES_FAR = /[\^$\n]|\\[nsWDxuc]|\(\?[^:]/;

function keysOf(matcher: TextMatcher | undefined): Exclude<TextMatcher, string> {
  return typeof matcher === "string" ? { equals: matcher } : (matcher ?? {});
}

/** It may tell the same lines in another order apart. */
export function readsLayout(matcher: TextMatcher | undefined): boolean {
  const { equals, contains, lacks, matches = "", hex, json, jsonLines, length } = keysOf(matcher);
  const texts = [equals, contains, lacks].flatMap(listOf);
  return (
    texts.some((text) => text.trim().includes("\n")) ||
    REACHES_FAR.test(matches) ||
    [hex, json, jsonLines, length].some((value) => value !== undefined)
  );
}

/** One more line may break it. */
export function mindsMore(matcher: TextMatcher | undefined): boolean {
  const { equals, lacks } = keysOf(matcher);
  return readsLayout(matcher) || (equals ?? lacks) !== undefined;
}

/** The matchers that read a request's history. */
export function ofHistory(matcher: RequestMatcher): (TextMatcher | undefined)[] {
  return [matcher, matcher.system, matcher.user, matcher.assistant, matcher.results, matcher.errors];
}

/** It asks for one text and against another, so it may be met only at a moment between the two. */
export function marksMoment(matcher: RequestMatcher): boolean {
  const all = ofHistory(matcher).map(keysOf);
  const wants = all.some(({ equals, contains, matches }) => (equals ?? contains ?? matches) !== undefined);
  return wants && all.some(({ lacks }) => lacks !== undefined);
}

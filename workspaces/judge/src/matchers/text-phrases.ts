import { listOf, type TextMatcher } from "standin/case";
import { describeAmount, oneLine, quote, shorten } from "../wording.ts";

export type TextKeys = Exclude<TextMatcher, string>;

export function longForm<Keys extends TextKeys>(matcher: string | Keys): Keys | { equals: string } {
  return typeof matcher === "string" ? { equals: matcher } : matcher;
}

export function showJson(value: unknown): string {
  return value === undefined ? "nothing" : shorten(JSON.stringify(value));
}

/** What a matcher asks, as phrases that follow the subject's name. */
export function textPhrases(matcher: TextMatcher): string[] {
  const { equals, contains, lacks, matches, hex, json, jsonLines, length }: TextKeys = longForm(matcher);
  return [
    equals !== undefined && `is ${quote(equals)}`,
    contains && `contains ${listOf(contains).map(quote).join(", ")}`,
    lacks && `lacks ${listOf(lacks).map(quote).join(", ")}`,
    matches && `matches /${oneLine(matches)}/`,
    hex !== undefined && `has the bytes ${oneLine(hex)}`,
    json !== undefined && `is JSON with ${showJson(json)}`,
    jsonLines && `is JSON Lines with ${showJson(jsonLines)}`,
    length && `has a length of ${describeAmount(length)}`,
  ].filter((phrase) => typeof phrase === "string");
}

export function describeText(name: string, matcher: TextMatcher): string {
  return `${name} ${textPhrases(matcher).join(" and ")}`;
}

import type { Result } from "standin/judge";
import { failureLines } from "../failure.ts";
import { paint } from "../line.ts";
import { type Harness, ordered } from "../order.ts";
import { repositoryPath, type Summary, shownPath, type View } from "../view.ts";
import { visible } from "../visible.ts";
import { excuseOf, type Outcome, outcomeOf, reasonOf } from "./ci-outcome.ts";

type Attributes = Record<string, string | number>;

const DETAIL_WIDTH = 120;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export function junitReport(unordered: Result[], view: View, summary: Summary): string {
  const { results, harnesses } = ordered(unordered);
  const suites = harnesses.flatMap((harness) => {
    const own = results.filter((result) => result.harness.name === harness.name);
    return testSuite(harness, own, view, summary.strict);
  });
  const totals = { name: "standin", ...counts(results, summary.strict), time: seconds(summary.durationMs) };
  return `${['<?xml version="1.0" encoding="UTF-8"?>', ...element("testsuites", totals, suites)].join("\n")}\n`;
}

function testSuite({ name, version, digest }: Harness, results: Result[], view: View, strict: boolean): string[] {
  const time = seconds(results.reduce((sum, result) => sum + result.durationMs, 0));
  const properties = Object.entries({ version, digest }).flatMap(([name, value]) =>
    element("property", { name, value }),
  );
  return element("testsuite", { name, ...counts(results, strict), time }, [
    ...element("properties", {}, properties),
    ...results.flatMap((result) => testCase(result, view, strict)),
  ]);
}

function testCase(result: Result, view: View, strict: boolean): string[] {
  const span = result.failures[0]?.span;
  const file = span?.file ?? result.file;
  const attributes = {
    name: result.case,
    classname: [result.harness.name, result.category].filter(Boolean).join("."),
    file: repositoryPath(file, view) ?? shownPath(file, view),
    line: span?.line ?? 1,
    time: seconds(result.durationMs),
  };
  const outcome = outcomeOf(result, strict);
  return element("testcase", attributes, outcome ? [outcomeElement(outcome, result, view)] : []);
}

function outcomeElement(outcome: Outcome, result: Result, view: View): string {
  const reason = reasonOf(result);
  const attributes: Attributes =
    outcome === "skipped" ? { message: `${excuseOf(result)}: ${reason}` } : { message: reason, type: result.verdict };
  const detail = paint(failureLines(result, { ...view, width: DETAIL_WIDTH }), { colour: false });
  return `<${opening(outcome, attributes)}>${escapeMarkup(detail)}</${outcome}>`;
}

function counts(results: Result[], strict: boolean): Attributes {
  const count = (outcome: Outcome): number => results.filter((result) => outcomeOf(result, strict) === outcome).length;
  return { tests: results.length, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
}

function element(name: string, attributes: Attributes, children: string[] = []): string[] {
  if (children.length === 0) return [`<${opening(name, attributes)}/>`];
  return [`<${opening(name, attributes)}>`, ...children.map((child) => `  ${child}`), `</${name}>`];
}

/** `visible` spells out every character that XML 1.0 forbids, even as a reference. */
function opening(name: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeMarkup(visible(String(value)))}"`);
  return name + pairs.join("");
}

function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}

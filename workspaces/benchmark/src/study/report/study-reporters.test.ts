import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { requires } from "../../../../../scripts/testing/requires.ts";
import { HOSTILE, hostileResults, view } from "../../../../report/src/testing/results.ts";
import { analyse } from "./analyse.ts";
import { STUDY_REPORTERS } from "./study-reporters.ts";
import { scoresOf } from "./testing/scores.ts";

const render = (name, scores, results = []) =>
  STUDY_REPORTERS[name]({ report: analyse(scores), results: () => results, strict: false }, view);

function python(program, input) {
  const { stdout, stderr } = Bun.spawnSync(["python3", "-c", `import csv, io, json, sys\n${program}`], {
    stdin: Buffer.from(input),
  });
  expect(stderr.toString()).toBe("");
  return JSON.parse(stdout.toString());
}

/** The same text in every place that a case, a harness or a study fills. */
function named(text) {
  const candidates = [text, "other"].map((name) => ({
    name,
    entrant: name,
    state: "ready",
    reason: text,
    digest: text,
  }));
  return {
    title: text,
    description: text,
    suiteDigest: text,
    cases: [{ id: text, title: text, category: text, level: "must" }],
    entrants: candidates.map(({ name }) => ({ name, kind: "harness", note: text })),
    candidates,
    verdicts: new Map(candidates.map(({ name }) => [name, new Map([[text, "fail"]])])),
    notes: [text],
  };
}

test("no study, however small or uniform, gives a figure that is not a number", async () => {
  const marks = fc.string({ unit: fc.constantFrom(..."111000E?U"), minLength: 3, maxLength: 3 });
  const size = fc.record({ lines: fc.integer({ min: 1, max: 3 }), modules: fc.integer({ min: 1, max: 3 }) });
  const facts = fc.record({ size, state: fc.constantFrom("ready", "ready", "ready", "form-failed", "unbuilt") });
  const candidates = fc.array(fc.tuple(fc.constantFrom(..."pqrstu"), marks, facts), { minLength: 1, maxLength: 9 });
  const property = fc.property(candidates, fc.constantFrom("aaa", "aab", "aAA", "AAA"), (list, categories) => {
    const by = (part) => Object.fromEntries(list.map((entry, index) => [`${entry[0]}-${index}`, entry[part]]));
    const subject = { report: analyse(scoresOf(by(1), categories, by(2))), results: () => [], strict: false };
    expect(Bun.inspect(subject.report, { depth: 9 })).not.toMatch(/NaN|Infinity/);
    for (const name of ["table", "markdown", "csv", "csv-candidates"])
      expect(STUDY_REPORTERS[name](subject, view)).not.toMatch(/NaN|Infinity|undefined(?!, as)|null/);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each(["table", "json", "markdown", "csv", "csv-candidates", "csv-cases"])(
  "%s lets no control character through",
  (name) => {
    const text = render(name, named(HOSTILE));
    expect(text).toContain("日本");
    expect(text.replaceAll("\r\n", "")).not.toMatch(/(?!\n)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}]/u);
  },
);

test.each([
  "<img src=x onerror=alert(1)>",
  "[a](https://example.com) ![b](c) www.example.com me@example.com",
  "a | b \\| c",
  "**a** _b_ `c` ~~d~~ &amp;",
  "# a",
  "- a",
  "1. a",
  "---",
  "    code",
])("in Markdown, %s stays text", (text) => {
  const html = (name) => Bun.markdown.html(render("markdown", named(name)), { autolinks: true });
  expect(html(text).match(/<[^>]*>/g)).toEqual(html("plain").match(/<[^>]*>/g));
  expect(html(text)).toContain(`<td>${Bun.escapeHTML(text.trim())}</td>`);
});

const withPython = requires("python3");

withPython("a CSV reader gets each text back whole, and never as a formula", () => {
  const read =
    "print(json.dumps(list(csv.reader(io.TextIOWrapper(sys.stdin.buffer, 'utf-8', newline=''), strict=True))))";
  const texts = {
    "=1+1": "'=1+1",
    "+1": "'+1",
    "-1": "'-1",
    "@SUM(A1)": "'@SUM(A1)",
    " =1": "' =1",
    "\t=1": "\\t=1",
    "a;=1": "a;'=1",
    'a","=1\r\n=2': 'a","=1\\r\\n=2',
  };
  const files = Object.keys(texts).map((text) => render("csv-cases", named(text)));
  expect(python(read, files.join(""))).toEqual(
    Object.values(texts).flatMap((cell) => [
      ["case", "title", "category", "level", cell, "other"],
      [cell, cell, cell, "must", "fail", "fail"],
    ]),
  );
});

test("CSV has a row for each entrant, with numbers as numbers", () => {
  expect(
    render("csv", scoresOf({ "m-1": "11", "m-2": "10", p: "??" }, "ab"))
      .replaceAll('"', "'")
      .split("\r\n"),
  ).toEqual([
    "'entrant','kind','rank','mean','deviation','low','high','builds','formFailures','incomplete','rate:a','rank:a','rate:b','rank:b','suite','studentLow','studentHigh','unconfined'",
    "'m','model',1,75,25,50,100,2,0,false,100,1,50,1,'sha256:abc',0,100,false",
    "'p','model',,,,,,0,0,true,,,,,'sha256:abc',,,false",
    "",
  ]);
});

withPython("an XML parser finds in JUnit no element or attribute that a harness wrote", () => {
  const text = `"/><x y="1">]]><!--&e;${HOSTILE}`;
  const results = hostileResults(text);
  const read = `import xml.etree.ElementTree as tree
nodes = list(tree.parse(sys.stdin.buffer).iter())
print(json.dumps([sorted({node.tag for node in nodes}), [node.get('message') for node in nodes if node.tag == 'failure']]))`;
  const [tags, messages] = python(read, render("junit", named(results[0].harness.name), results));
  expect(tags).toEqual([
    "error",
    "failure",
    "properties",
    "property",
    "skipped",
    "testcase",
    "testsuite",
    "testsuites",
  ]);
  expect(messages).toEqual(Array(3).fill(expect.stringContaining('"/><x y="1">]]><!--&e;\\x1b[2J')));
});

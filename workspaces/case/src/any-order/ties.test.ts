import { expect, test } from "bun:test";
import { parse } from "../testing/parsing.ts";
import { membersOf } from "./groups.ts";
import { tieOn, tiesOf } from "./ties.ts";

const GROUP = "anyOrder: [read: a, shell: touch b]";
const playing = (more, last = "say: S") => `prompt: P\nturns: [${GROUP}, shell: touch c, { ${last} }]\n${more}`;
const expecting = (expectation) => playing(`expect: { ${expectation} }`);
const requesting = (matcher) => playing("", `say: S, request: { ${matcher} }`);
const signalling = (cue) => playing(`signal: { send: SIGINT, when: { ${cue} } }`);
const talking = (steps) => `conversation: [{ prompt: P, turns: [${GROUP}, shell: touch c], user: [${steps}] }]`;
const resuming = (keys) => `runs: [{ prompt: P, turns: [${GROUP}] }, { prompt: Q, turns: [say: S], ${keys} }]`;

test.each([
  [expecting("exit: 0, files: { b: '' }, changed: [b, c], verify: test -e b"), ""],
  [expecting("requests: { count: 4 }"), "grouping fault"],
  [expecting("requests: { count: { min: 4 } }"), "grouping"],
  [expecting("given: { retries: { requests: { count: { max: 4 } } } }"), "fault"],
  [expecting("requests: { side: { title: 1 } }"), "grouping fault"],
  [expecting("requests: { first: { body: { contains: P } }, every: { lacks: x }, some: { contains: y } }"), ""],
  [expecting("requests: { some: { results: { contains: x }, lacks: y } }"), "order grouping"],
  [expecting("requests: { last: { tokens: { max: 9 } } }"), "order grouping fault"],
  [expecting("stdout: { contains: S, matches: 'S.+' }"), ""],
  [expecting('stdout: "S\\n"'), "fault"],
  [expecting("any: [stderr: { lacks: error }]"), "fault"],
  [expecting('output: { contains: "a\\nb" }'), "order grouping fault"],
  [expecting("stdout: { jsonLines: [{ type: text }] }"), "order grouping framing fault"],
  [expecting("snapshot: true"), "order grouping framing fault"],
  [expecting("verify: 'test $(cat {{sessions}}/* | wc -l) = 8'"), "order grouping fault"],
  [playing("expect: { sameAs: control }\ncontrol: { title: C }"), "order grouping fault"],
  [requesting("results: { contains: [x, y], lacks: z }"), ""],
  [requesting("results: { matches: 'x[\\s\\S]*y' }"), "order grouping"],
  [requesting("headers: { contains: x }"), "fault"],
  [requesting("images: [pixels: 1x1, pixels: 2x2]"), "order grouping"],
  [requesting("after: 1s"), "order grouping fault"],
  [`prompt: P\nturns: [{ read: c, request: { after: 1s } }, ${GROUP}]`, ""],
  [playing("", "say: S, when: { contains: x }"), "order grouping fault"],
  [playing("", "error: server"), "fault"],
  [signalling("request: 2"), "order grouping fault"],
  [signalling("request: 3"), "grouping fault"],
  [signalling("file: touch b"), "order grouping fault"],
  [signalling("file: touch c"), ""],
  [signalling("file: made-by-a-hook"), "order grouping fault"],
  [playing("settings: { maxTurns: 9 }"), "order grouping fault"],
  [playing("settings: { deny: [shell: rm] }"), "grouping"],
  [playing("settings: { hooks: { stop: date } }"), "grouping fault"],
  [playing("reader: gone"), "fault"],
  [playing("timeout: 5s"), "fault"],
  [talking("approve, approve"), "grouping"],
  [talking("approve, refuse"), "order grouping fault"],
  [talking("await: question, cancel"), "order grouping fault"],
  [talking("await: { file: touch c }, cancel"), ""],
  [talking("await: { request: 3 }, cancel"), "grouping fault"],
  [resuming("resume: true, expect: { requests: { count: 1 } }"), ""],
  [resuming("resume: true, expect: { requests: { first: { cached: { min: 90% } } } }"), "order grouping fault"],
  [resuming("damage: torn-tail"), "order grouping fault"],
])("%s rules out: %s", (keys, ruledOut) => {
  const [{ spec, anyOrder }] = parse(`title: T\n${keys}`)[0].sessions;
  const isTied = (variation) => tieOn(tiesOf(spec), variation, membersOf(spec, anyOrder[0]));
  expect(["order", "grouping", "framing", "fault"].filter(isTied).join(" ")).toBe(ruledOut);
});

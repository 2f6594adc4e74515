import { expect, test } from "bun:test";
import { withCaptured } from "./captures.ts";
import { doubtsAbout } from "./doubts/doubts.ts";
import { firstGroup } from "./pattern/matches.ts";
import { parse, problemsOf } from "./testing/parsing.ts";

const playing = (turns, more = "") => `title: T\nprompt: P\nturns: [${turns}]\n${more}`;
const TAKES = "{ shell: a, capture: { x: '(.)' } }";
const USES = 'say: "{{x}}"';
const sub = (prompt, turns) => `delegate: { prompt: ${prompt}, turns: [${turns}] }`;

test.each([
  [playing(`${USES}, ${TAKES}`), "{{x}} is used before it is captured"],
  [playing(`{ shell: a, capture: { x: '(.)' }, result: "{{x}}" }`), "{{x}} is used before"],
  [playing(`calls: [${TAKES}, shell: "{{x}}"]`), "{{x}} is used before"],
  [playing(`{ ${sub("A", USES)}, capture: { x: '(.)' } }`), "{{x}} is used before"],
  [playing(`calls: [${sub("A", TAKES)}, ${sub("B", USES)}]`), "{{x}} is used before"],
  [playing("{ shell: a, capture: { x: '(?:a)b' } }"), "this pattern has no group"],
  [playing("{ shell: a, capture: { x: '(a' } }"), "Invalid regular expression"],
  [playing("{ shell: a, capture: { a b: (.) } }"), "a name begins with a letter"],
  [playing("{ say: a, capture: { x: (.) } }"), "capture belongs beside an action"],
  [playing(`${TAKES}, ${TAKES}`), "{{x}} is taken"],
  [playing("{ shell: a, capture: { home: (.) } }"), "{{home}} is taken"],
  [playing(TAKES, 'expect: { stdout: "{{x}}" }'), "only turns can use it"],
  [`title: T\nruns: [{ prompt: A, turns: [${TAKES}] }, { prompt: "{{x}}", turns: [] }]`, "only turns can use it"],
  [playing("readJob: a"), 'no earlier turn starts a job "a"'],
  [playing("calls: [startJob: { name: a, command: b }, stopJob: a]"), 'no earlier turn starts a job "a"'],
  [playing("startJob: { name: a, command: b }, startJob: { name: a, command: c }"), 'another job is named "a"'],
])("%s is refused", (source, message) => {
  expect(problemsOf(() => parse(source))).toEqual([expect.stringContaining(message)]);
});

test("a capture that nothing uses is doubted, as its placeholder may be misspelt", () => {
  const doubtsOf = (turns) => doubtsAbout(parse(playing(turns, "expect: { exit: 0 }"))).map(({ message }) => message);
  expect(doubtsOf(`${TAKES}, say: "{{y}}"`)).toEqual(["no turn uses {{x}}"]);
  expect(doubtsOf(`${TAKES}, ${sub("A", USES)}`)).toEqual([]);
});

test("a value stays text: it is no pattern, and has no placeholders", () => {
  const { say, result } = withCaptured({ say: "{{a}}", result: { matches: "^{{b}}$" } }, { a: "{{b}}", b: "1+1" });
  expect(say).toBe("{{b}}");
  expect(["1+1", "11"].map((text) => new RegExp(result.matches).test(text))).toEqual([true, false]);
});

test.each(["(\\d+)", "(\\d+?)", "id (\\w*)", "(?:x(y))?i", "(?:(\\d)|\\w)+", "(?<=id )(?<n>.+) (.)", "(z)"])(
  "the first group of /%s/ is the one that the engine finds",
  (pattern) => {
    expect(firstGroup(pattern, "job id 123 ok")).toBe(new RegExp(pattern).exec("job id 123 ok")?.[1]);
  },
);

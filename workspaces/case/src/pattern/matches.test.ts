import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { holds } from "../../../../scripts/testing/properties.ts";
import { matchesPattern } from "./matches.ts";
import { UndecidedPattern } from "./program.ts";

const { sequence } = fc.letrec((tie) => ({
  atom: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("a", "a", "b", "A", ".", "[^]", "[^a]", "[a-c]", "\\s", "\\w", "\\n", "\\1", "\\2", "é", "{"),
    fc.tuple(fc.constantFrom("(", "(", "(?:", "(?i:", "(?s:", "(?m:"), tie("choice")).map(([a, b]) => `${a}${b})`),
  ),
  term: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("a", "b", "^", "$", "\\b", "\\B"),
    {
      weight: 4,
      arbitrary: fc
        .tuple(tie("atom"), fc.constantFrom("", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{0,2}", "{2,}"))
        .map((parts) => parts.join("")),
    },
    fc.tuple(fc.constantFrom("(?=", "(?!", "(?<=", "(?<!"), tie("choice")).map(([a, b]) => `${a}${b})`),
  ),
  sequence: fc.array(tie("term"), { maxLength: 4 }).map((terms) => terms.join("")),
  choice: fc.array(tie("sequence"), { minLength: 1, maxLength: 2 }).map((ways) => ways.join("|")),
}));

test("on short texts, every pattern means what it means in JavaScript", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "a", "b", "A", " ", "\n", "É"), maxLength: 6 });
  await holds(300, [sequence, fc.array(text, { minLength: 5, maxLength: 5 })], (source, texts) => {
    for (const written of [source, `^(?:${source})$`])
      expect(texts.map((one) => matchesPattern(written, one))).toEqual(
        texts.map((one) => new RegExp(written).test(one)),
      );
  });
});

test("a pattern that is plain text, or nearly, means what it means in JavaScript", () => {
  const text = "a-b, é\n/😀 a";
  const sources = [
    "",
    "a-b, é\n/",
    "\ud83d",
    "A",
    "a.b",
    "^b",
    "a$",
    "x|a",
    "x?",
    "x*",
    "a+",
    "[a]",
    "(a)",
    "a{1}",
    "\\s",
  ];
  expect(sources.filter((source) => matchesPattern(source, text) !== new RegExp(source).test(text))).toEqual([]);
});

test.each([
  ["^(a+)+$", `${"a".repeat(5000)}!`, false],
  ["^(?:(a+)+b|a+!)", `${"a".repeat(5000)}!`, true],
  ["^(?!(a|aa)+b|a+!)", `${"a".repeat(5000)}!`, false],
  ["\\s+\\d$", " ".repeat(200_000), false],
  [".*a.*b.*c", "ab".repeat(30_000), false],
  ["^(.|\\n)*c", `${"ab".repeat(100_000)}c`, true],
  ["(?<word>\\w+) \\k<word>", "it is is so", true],
])("/%s/ is decided, however much it could backtrack", (source, text, answer) => {
  expect(matchesPattern(source, text)).toBe(answer);
});

test.each(["^(a+)+\\1$", "((a{999}){999}){999}", "(?:){99999999999}", "/**/"])(
  "/%s/ gets no answer, and not a wrong one",
  (source) => {
    expect(() => matchesPattern(source, `${"a".repeat(60)}!`)).toThrow(UndecidedPattern);
  },
);

test.each(["{5}", "{1,5}"])("a group with %s in it can be counted out over a long text", (count) => {
  const source = `^(row-\\d${count}\\n){2000}$`;
  expect(matchesPattern(source, "row-12345\n".repeat(2000))).toBe(true);
  expect(matchesPattern(source, "row-12345\n".repeat(1999))).toBe(false);
});

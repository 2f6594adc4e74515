import { describe, expect, test } from "bun:test";
import { unwrap } from "./subject.ts";
import { matchText } from "./text.ts";

const objections = (matcher, reading) => matchText(matcher, { name: "it", ...reading }, []);
const meets = (matcher, result) => objections(matcher, unwrap(result)).length === 0;

test.each([
  ["ab", "ab", "ax", "it differs at byte 1", []],
  [{ equals: "" }, "", "x", "it differs at byte 0", ["equals"]],
  [{ hex: "c3 a9" }, "é", "e", "it differs at byte 0", ["hex"]],
  [{ contains: ["a", "b"] }, "ba", "a", 'it does not contain "b"', ["contains", 1]],
  [{ lacks: "a" }, "b", "ba", 'it contains "a", which it should lack', ["lacks"]],
  [{ matches: "^a+$" }, "aa", "b\naa", "it does not match /^a+$/", ["matches"]],
  [{ length: { max: 1 } }, "😀", "ab", "it has 2 characters; expected at most 1", ["length"]],
  [{ json: {} }, '{"a":1}', "[]", "it has []; expected {}", ["json"]],
  [{ json: null }, "null", "nul", "it is not JSON", ["json"]],
  [
    { json: { a: { b: 1 } } },
    '{"a":{"b":1,"c":2}}',
    '{"a":{}}',
    "it has nothing at a.b; expected 1",
    ["json", "a", "b"],
  ],
  [{ json: [1, 3] }, "[1,2,3]", "[3,1]", "it has [3,1]; expected [1,3]", ["json"]],
  [{ jsonLines: [{}] }, "{}\n\n2\r\n", "{}\nhi", "line 2 of it is not JSON", ["jsonLines"]],
  [{ jsonLines: [1, 2] }, "1\n5\n2", "2\n1", "it has no line with 2 after the one with 1", ["jsonLines", 1]],
])("%j holds on %j and fails on %j", (matcher, good, bad, message, path) => {
  expect(objections(matcher, { text: good })).toEqual([]);
  expect(objections(matcher, { text: bad })).toMatchObject([{ status: "broken", message, path }]);
});

describe("a result that is wrapped in JSON", () => {
  const wrapped = JSON.stringify({ output: 'say "hi"\nbye' });

  test("is read with real newlines and quotes", () => {
    expect(meets('say "hi"\nbye', wrapped)).toBe(true);
    expect(meets({ lacks: '"hi"\nbye' }, wrapped)).toBe(false);
  });

  test("does not gain the wrapper's backslashes", () => {
    expect(meets({ lacks: "\\n" }, wrapped)).toBe(true);
  });

  test("keeps numbers and booleans findable", () => {
    expect(meets({ matches: "\n173\nfalse$" }, '[{"result":"x","code":173,"success":false}]')).toBe(true);
  });

  test("shows json both the wrapper and what it holds", () => {
    const result = JSON.stringify({ output: '{"a":1}' });
    expect([{ output: '{"a":1}' }, { a: 1 }, { a: 2 }].map((json) => meets({ json }, result))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test.each([
    ["a key", '{"secret": 1}', "secret"],
    ["punctuation", '{"key": "a\\nb"}', '"key": "a\\nb"'],
    ["an escape", '{"output":"caf\\u00e9"}', "café"],
    ["two layers", JSON.stringify({ output: JSON.stringify({ a: "x\ny" }) }), "x\ny"],
    ["a wrapper that was cut", '{"output":"x\\ny', "x\ny"],
  ])("cannot hide %s from lacks", (_, result, needle) => {
    expect(meets({ lacks: needle }, result)).toBe(false);
  });
});

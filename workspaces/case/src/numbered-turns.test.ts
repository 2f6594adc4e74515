import { expect, test } from "bun:test";
import { atUse } from "./numbered-turns.ts";
import { parseCase } from "./parse-case.ts";

test("only a turn with times is numbered, and its numbers are text", () => {
  expect(atUse({ say: "{{n}}", times: 3 }, 2)).toEqual({ say: "2", times: 3 });
  expect(atUse({ say: "{{n}}" }, 1)).toEqual({ say: "{{n}}" });
});

test.each([
  "{ say: A, times: 2, when: { contains: '{{n}}' } }",
  "{ delegate: { prompt: 'Part {{n}}', turns: [say: A] }, times: 2 }",
])("%s is refused", (turn) => {
  const source = `title: T\nprompt: P\nturns: [${turn}]`;
  expect(() => parseCase({ id: "c", file: "c.yaml", root: ".", source })).toThrow("counts the uses of this turn");
});

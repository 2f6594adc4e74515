import { expect, test } from "bun:test";
import type { Dialect } from "standin/trace";
import { DIALECTS } from "../dialects/by-name.ts";
import { read, verdicts } from "./requests.ts";

export const user = (content) => ({ role: "user", content });
export const assistant = (content) => ({ role: "assistant", content });
export const text = (text, rest = {}) => ({ type: "text", text, ...rest });
export const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
export const named = (length) => "n".repeat(length);

export const chat = (...messages) => ({ messages: [user("hi"), ...messages] });

/** By rule: what is tried, the request's fields, and the severity that it earns, if any. */
export function tryRules(
  dialect: Dialect,
  byRule: Record<string, [tried: string, fields: object, severity?: string][]>,
) {
  test("every rule has a request that passes and one that fails", () => {
    for (const rule of Object.keys(DIALECTS[dialect].rules)) {
      expect(new Set(byRule[rule].map(([, , severity]) => severity === undefined)).size).toBe(2);
    }
  });
  for (const [rule, trials] of Object.entries(byRule)) {
    for (const [tried, fields, severity] of trials) {
      test(`${rule}: ${tried} earns ${severity ?? "nothing"}`, () => {
        expect(verdicts(read(dialect, fields))).toEqual(severity ? [`${rule} ${severity}`] : []);
      });
    }
  }
}

/** What is tried, the request's fields, and the call that its one violation names, if any. */
export function tryBlame(dialect: Dialect, trials: [tried: string, fields: object, blamed?: object][]) {
  for (const [tried, fields, blamed] of trials) {
    test(`${tried} is laid to ${blamed ? "the" : "no"} call`, () => {
      expect(read(dialect, fields).violations.map((violation) => violation.call)).toEqual([blamed]);
    });
  }
}

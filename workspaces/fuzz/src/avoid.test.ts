import { expect, test } from "bun:test";
import { risksTaken, worthOf } from "./avoid.ts";
import { offer } from "./corpus.ts";

const planOf = (turn) => ({ files: {}, runs: [{ turns: [turn] }] });
const [empty, reset] = [planOf({ fault: "empty" }), planOf({ fault: "reset" })];
const defect = { breaks: ["faults-noticed: exited with #"], cause: ["fault empty"] };

function worthAfter(failures, known = defect) {
  const corpus = { seen: new Map(), plans: [] };
  for (let session = 0; session < 30; session++)
    offer(corpus, empty, risksTaken(empty, [known], session < failures ? [known] : []), false);
  return [empty, reset].map((plan) => worthOf(plan, [known], corpus));
}

test("a cause is avoided as far as it has led to its defect, a hang's most, and none wholly", () => {
  const hang = { ...defect, breaks: ["terminates: the run timed out after #"] };
  const worths = [worthAfter(0), worthAfter(15), worthAfter(30), worthAfter(30, hang)];
  expect(worths.map(([own]) => Number(own.toFixed(2)))).toEqual([0.97, 0.5, 0.1, 0.01]);
  expect(worths.map(([, other]) => other)).toEqual([1, 1, 1, 1]);
});

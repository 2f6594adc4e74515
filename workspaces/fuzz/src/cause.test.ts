import { expect, test } from "bun:test";
import { causeOf, hasAll, traitsOf, variantsWithout } from "./cause.ts";
import { drawn, freshPlans } from "./generate.ts";

const [read, append] = [{ read: "a.txt" }, { shell: "echo m1 >> a.txt" }];
const edit = { edit: { path: "a.txt", old: "a", new: "b" } };
const planOf = (turns, text = "a\n") => ({ files: { "a.txt": text }, runs: [{ turns }] });

test.each([
  [[edit, { fault: "reset" }], "a\n", ["a dropped connection"]],
  [[read, edit], "a\r\nb\n", ["a file with mixed line endings", "edit"]],
  [[read, append, read, edit], "a\n", ["edit after shell"]],
  [[read, edit, edit], "a\n", ["edit after edit"]],
  [[read], "a\n", ["read"]],
])("%j on %j has the cause %j", (turns, text, cause) => {
  expect(causeOf(planOf(turns, text))).toEqual(cause);
});

test("each trait of a cause is taken out by itself, and the rest of the session stays", () => {
  const twins = [read, append].map((call) => ({ ...call, id: "same" }));
  const variants = variantsWithout(planOf([{ calls: twins }, { calls: [read, edit] }]), [
    "parallel calls",
    "repeated id",
  ]);
  expect(variants).toContainEqual(planOf([...twins, read, edit]));
  expect(variants).toContainEqual(planOf([{ calls: [read, edit] }]));
});

test("whatever trait is taken out of whatever plan, a valid case without it is left", async () => {
  const abilities = { actions: ["read", "edit", "write", "shell"], resume: true, damage: true, stalls: true };
  for (let seed = 0; seed < 3; seed++) {
    const plan = await drawn(freshPlans(abilities), seed);
    for (const trait of traitsOf(plan)) {
      const variants = variantsWithout(plan, [trait]);
      expect(variants.map((variant) => hasAll(traitsOf(variant), [trait]))).toEqual([false]);
    }
  }
});

import { expect, test } from "bun:test";
import { featuresOf } from "./behaviour.ts";
import { nextPlans } from "./steer.ts";

const abilities = { actions: ["edit", "shell"], resume: false, damage: false, stalls: false, retries: false };
const seeds = Array.from({ length: 16 }, (_, index) => index);
const plansWith = (seen) => nextPlans(seeds, { abilities, given: [], corpus: seen && { seen, plans: [] } });
const featuresIn = (plans) => new Set(plans.flatMap(featuresOf));

test("steering gives more different interactions than blind drawing, and turns away from those seen", async () => {
  const first = featuresIn(await plansWith(new Map()));
  expect(first.size).toBeGreaterThan(featuresIn(await plansWith(undefined)).size);
  const second = featuresIn(await plansWith(new Map([...first].map((feature) => [feature, 50]))));
  expect(second.difference(first).size).toBeGreaterThan(100);
});

test("steering turns away from plans that are worth little", async () => {
  const hasFault = ({ runs }) => runs.some(({ turns }) => turns.some(({ fault }) => fault));
  const faulty = async (worth) =>
    (await nextPlans(seeds, { abilities, given: [], corpus: { seen: new Map(), plans: [] }, worth })).filter(hasFault);
  expect((await faulty((plan) => (hasFault(plan) ? 0.1 : 1))).length).toBeLessThan((await faulty()).length / 2);
});

test("calls on one file interact across other turns, and through a link", () => {
  const edit = (path) => ({ edit: { path, old: "a", new: "b" } });
  const turns = [edit("a.txt"), { read: "b.txt" }, { shell: "echo m1 >> link.txt" }, edit("a.txt")];
  expect(featuresOf({ files: { "link.txt": { symlink: "a.txt" } }, runs: [{ turns }] })).toContain(
    "file: edit>>> by link>edit",
  );
});

test("a damaged call is a new interaction for each tool", () => {
  const calls = [{ shell: "cat a.txt" }, { read: "a.txt" }, { mcp: { server: "plain", tool: "note" } }];
  const features = calls.flatMap((call) =>
    featuresOf({ files: {}, runs: [{ turns: [{ ...call, mangle: "not-json" }] }] }),
  );
  expect(new Set(features.filter((name) => name.startsWith("with: mangle"))).size).toBe(calls.length);
});

test("what lasts through a prompt crosses its start, its setbacks and its end", () => {
  const interruption = { send: "cancel", during: "question" };
  const second = { follows: true, answers: ["refuse"], turns: [{ error: "server" }], interruption };
  expect(featuresOf({ files: {}, guards: { approval: "ask" }, runs: [{ turns: [] }, second] })).toEqual(
    expect.arrayContaining(["next prompt", "error", "cancel in question"].map((it) => `crossing: refuse with ${it}`)),
  );
});

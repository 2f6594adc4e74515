import { expect, test } from "bun:test";
import { outcomeOf, PASS, quirkyStations } from "../testing/quirky.ts";

const station = await quirkyStations()([], { ownFiles: [".agent", "state.json"] });

const leaving = (files, changed, keys) =>
  outcomeOf(station, {
    turns: [{ shell: `mkdir .agent; touch ${files}` }, { say: "Done." }],
    expect: { changed },
    ...keys,
  });

test("changed passes over a harness's own files, and over no others", async () => {
  expect(await leaving(".agent/log state.json a", ["a"])).toEqual(PASS);
  expect(await leaving(".agents", [])).toEqual(["fail", ".agents was created, but is not listed"]);
});

test("own files count where a case lists them, or asks for that", async () => {
  expect(await leaving("state.json", ["state.json"])).toEqual(PASS);
  const counted = await leaving(".agent/log", [], { countOwnFiles: true });
  expect(counted).toEqual(["fail", ".agent/log was created, but is not listed"]);
});

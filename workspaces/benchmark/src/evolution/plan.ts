import { plural } from "standin/judge";
import { table } from "standin/report";
import { sizeText } from "../study/suite.ts";
import type { Evolution } from "./load-evolution.ts";

export function describeEvolution({ given, building, feedback, heldOut, repeats }: Evolution): string {
  const sets = [...feedback, heldOut].map(({ name, suite }) => [name, `${sizeText(suite)}, ${suite.digest}`]);
  const versions = given.length + (building?.evaluations ?? 0);
  const rounds = building && `${building.builder.name}, ${plural(building.evaluations, "evaluation")}`;
  return table([
    ...given.map(({ name, origin }) => [name, origin]),
    ...(building ? [["builder", `${rounds}, ${building.limits.time} for each round`]] : []),
    ...sets,
    ["runs", `at most ${versions + 2 * (repeats - 1)} of each set`],
  ]);
}

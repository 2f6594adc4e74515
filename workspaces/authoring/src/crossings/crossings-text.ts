import { section } from "../section.ts";
import { byFeature, type Crossing, gapsAmong } from "./crossings.ts";
import { APART } from "./features.ts";

export function crossingsText(crossings: readonly Crossing[]): string {
  const gaps = gapsAmong(crossings);
  const wanted = crossings.filter(({ apart }) => !apart).length;
  const exempt = APART.flatMap((kind) => [
    [`${kind.kind} (${crossings.filter(({ apart }) => apart === kind).length})`],
    [`  ${kind.reason}`],
  ]);
  return [
    `Pairs of features that can interact: ${wanted}. With a portable case: ${wanted - gaps.length}.\n`,
    section("Pairs with no case", byFeature(gaps.filter(({ cases }) => cases.length === 0))),
    section("Pairs whose cases are not portable", byFeature(gaps.filter(({ cases }) => cases.length > 0))),
    section("Pairs that need no case", exempt),
  ].join("");
}

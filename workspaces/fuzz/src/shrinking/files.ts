import { actionsOf, fileOf, valueAt } from "standin/case";
import { at, type Edit, inHalves, keyAt, placesIn, removal, rowOf, together, withoutSteps } from "./edits.ts";
import { turnsIn, withoutTurns } from "./turns.ts";

// Edits that make a case forget a file: its fixture, the turns that work on it and what is expected of it.

function forgetting(files: string[]): Edit {
  const gone = new Set<unknown>(files);
  return (data) => {
    const edits: Edit[] = [];
    for (const [path] of placesIn(data)) {
      if (keyAt(path) === "files") edits.push(withoutSteps(path, files));
      if (keyAt(path) === "changed") edits.push(at<string[]>(path, (all) => all.filter((one) => !gone.has(one))));
    }
    for (const [path, turn] of turnsIn(data).reverse()) {
      const index = path.at(-1) as number;
      const works = actionsOf(turn).some(
        ({ action }) => gone.has(fileOf(action)) || action.shell?.split(/[\s'";<>|]/).some((word) => gone.has(word)),
      );
      if (works) edits.push(withoutTurns(path.slice(0, -1), [index, index + 1]));
    }
    return together(edits)(data);
  };
}

/** Most of a copied folder is never spoken of, and can go at once. */
export function withoutUnnamedFixtures(data: unknown): unknown {
  const rest = JSON.stringify(removal(["files"])(data));
  const names = Object.keys(valueAt(data, ["files"]) ?? {});
  return withoutSteps(
    ["files"],
    names.filter((name) => !rest.includes(JSON.stringify(name).slice(1, -1))),
  )(data);
}

export function* fewerFiles(current: () => unknown): Generator<Edit[]> {
  const named = (): string[] => [
    ...turnsIn(current()).flatMap(([, turn]) => actionsOf(turn).flatMap(({ action }) => fileOf(action) ?? [])),
    ...[...placesIn(current())].flatMap(([path, value]) => (keyAt(path) === "changed" ? (value as string[]) : [])),
  ];
  yield* inHalves(() => [rowOf([...new Set(named())], forgetting)]);
}

import { type Delivery, isDue } from "./deliveries.ts";
import { outcomesOf, pathsOf, remadeBy, type World } from "./world.ts";

/** Past this many possible workspaces, a prediction says too little to be worth its cost. */
const MAX_WORLDS = 500;
const MAX_REORDERED_CALLS = 4;

function distinct(worlds: World[]): World[] {
  return [...new Map(worlds.map((world) => [JSON.stringify(Object.entries(world).sort()), world])).values()];
}

/** Whether a call that arrived soundly may still be left out, given whether a harness might refuse it. */
type Excuse = (delivery: Delivery, refusable: boolean) => boolean;

function inSequence(start: World, deliveries: Delivery[], excused: Excuse): World[] {
  return deliveries.reduce(
    (worlds, delivery) =>
      worlds.flatMap((world) => {
        const { applied, refusable } = outcomesOf(world, delivery.action);
        const mayBeLeft = applied.length === 0 || !isDue(delivery) || excused(delivery, refusable);
        return distinct(mayBeLeft ? [world, ...applied] : applied);
      }),
    [start],
  );
}

function orders<Item>(items: Item[]): Item[][] {
  if (items.length <= 1) return [items];
  return items.flatMap((first) => orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));
}

/** Calls of one reply that share a file may run at once, so any of them may come first, or be lost to another. */
function inAnyOrder(world: World, deliveries: Delivery[]): World[] | undefined {
  const paths = new Map(deliveries.map((delivery) => [delivery, pathsOf(world, delivery.action)]));
  const collides = (delivery: Delivery): boolean =>
    deliveries.some(
      (other) => other !== delivery && paths.get(other)?.some((path) => paths.get(delivery)?.includes(path)),
    );
  const colliding = deliveries.filter(collides);
  if (colliding.length > MAX_REORDERED_CALLS) return undefined;
  const apart = deliveries.filter((delivery) => !collides(delivery));
  const actions = colliding.map(({ action }) => action);
  return [world, ...remadeBy(world, actions)].flatMap((start) =>
    orders(colliding).flatMap((order) =>
      inSequence(start, [...order, ...apart], (call, refusable) => refusable || collides(call)),
    ),
  );
}

/**
 * Every workspace that a reply's calls could rightly leave of these, or undefined if there are too many. `accepted`: the
 * harness is known not to have refused them.
 */
export function predict(before: World[], reply: Delivery[], ordered: boolean, accepted: boolean): World[] | undefined {
  const calls = reply.filter(({ arrival }) => arrival !== "spoilt");
  let worlds: World[] = [];
  for (const world of before) {
    const after =
      ordered || accepted
        ? inSequence(world, calls, (_, refusable) => refusable && !accepted)
        : inAnyOrder(world, calls);
    if (!after) return undefined;
    worlds = worlds.concat(distinct(after));
    if (worlds.length > MAX_WORLDS) return undefined;
  }
  return distinct(worlds);
}

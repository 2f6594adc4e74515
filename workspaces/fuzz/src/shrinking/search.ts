import type { Edit } from "./edits.ts";

export interface Shrinking<Data> {
  /** Whether it still fails in the same way. */
  stillFails(data: Data): Promise<boolean>;
  /** How many may be tried. */
  budget: number;
  /** How many to try at once. The outcome does not depend on it. */
  workers: number;
  isOver(): boolean;
  onProgress(data: Data): void;
}

export interface Simplifier<Data> {
  /** Each edit of a wave makes sense whether or not those before it were kept. */
  waves(current: () => Data): Iterable<Edit[]>;
  /** What an edit left, put in order. Undefined if it is not worth a session. */
  admit(data: Data): Data | undefined;
}

interface Candidate<Data> {
  data: Data;
  key: bigint | number;
  /** Where its wave goes on. */
  next: number;
}

const keyOf = (data: unknown): bigint | number => Bun.hash(JSON.stringify(data));

/** Keeps each edit with which it still fails, and goes over all again until none does or the budget is spent. */
export async function smallest<Data>(
  start: Data,
  simplifier: Simplifier<Data>,
  search: Shrinking<Data>,
): Promise<Data> {
  const { stillFails, workers, isOver, onProgress } = search;
  const tried = new Set([keyOf(start)]);
  let best = start;
  let left = search.budget;

  const batchFrom = (wave: Edit[], first: number): Candidate<Data>[] => {
    const batch: Candidate<Data>[] = [];
    const isNew = (key: bigint | number): boolean => !tried.has(key) && batch.every((other) => other.key !== key);
    for (let at = first; at < wave.length && batch.length < Math.min(workers, left) && !isOver(); at++) {
      const edited = wave[at]?.(best) as Data;
      const data = isNew(keyOf(edited)) ? simplifier.admit(edited) : undefined;
      if (data && isNew(keyOf(data))) batch.push({ data, key: keyOf(data), next: at + 1 });
    }
    return batch;
  };

  for (let before: Data | undefined; before !== best; ) {
    before = best;
    for (const wave of simplifier.waves(() => best)) {
      for (let batch = batchFrom(wave, 0); batch.length > 0; ) {
        const hit = (await Promise.all(batch.map(({ data }) => stillFails(data)))).indexOf(true);
        // One worker would not have come to those behind a hit.
        const reached = hit < 0 ? batch : batch.slice(0, hit + 1);
        const { data, next } = reached.at(-1) as Candidate<Data>;
        for (const { key } of reached) tried.add(key);
        left -= reached.length;
        if (hit >= 0) {
          best = data;
          onProgress(best);
        }
        batch = batchFrom(wave, next);
      }
      if (left <= 0 || isOver()) return best;
    }
  }
  return best;
}

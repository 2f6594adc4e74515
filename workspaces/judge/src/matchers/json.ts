import { isMapping, withSortedKeys } from "standin/case";

/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The object or array that a text spells, if it spells one. */
export function parseContainer(text: string): unknown {
  return /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
}

/** Strings, numbers and booleans, in order. It keeps its own stack, as a harness may nest to any depth. */
export function leavesOf(value: unknown, withKeys = false): string[] {
  const leaves: string[] = [];
  const stack = [value];
  while (stack.length > 0) {
    const next = stack.pop();
    if (next === null || next === undefined) continue;
    if (typeof next !== "object") leaves.push(String(next));
    else {
      const children = withKeys && isMapping(next) ? Object.entries(next).flat() : Object.values(next);
      for (const child of children.reverse()) stack.push(child);
    }
  }
  return leaves;
}

/** The same for every spelling of one value. Text that is not JSON stays as it is. */
export function canonicalJson(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text), withSortedKeys);
  } catch {
    return text;
  }
}

/** How many of the expected items are met in order. */
export function metInOrder(expected: unknown[], actual: unknown[]): number {
  let met = 0;
  for (const item of actual) if (met < expected.length && isSubset(expected[met], item)) met++;
  return met;
}

export function isSubset(expected: unknown, actual: unknown): boolean {
  if (Array.isArray(expected)) return Array.isArray(actual) && metInOrder(expected, actual) === expected.length;
  if (!isMapping(expected)) return expected === actual;
  return (
    isMapping(actual) &&
    Object.entries(expected).every(([key, value]) => Object.hasOwn(actual, key) && isSubset(value, actual[key]))
  );
}

/** The keys that lead to the first expected value that is not met, and what stands there instead. */
export function firstMismatch(expected: unknown, actual: unknown): { keys: string[]; wanted: unknown; found: unknown } {
  if (isMapping(expected) && isMapping(actual)) {
    for (const [key, value] of Object.entries(expected)) {
      const found = Object.hasOwn(actual, key) ? actual[key] : undefined;
      if (isSubset(value, found)) continue;
      const inner = firstMismatch(value, found);
      return { ...inner, keys: [key, ...inner.keys] };
    }
  }
  return { keys: [], wanted: expected, found: actual };
}

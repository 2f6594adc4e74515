const VERDICTS = { 1: "pass", 0: "fail", E: "error", U: "unsupported", C: "control-failed" };

/**
 * Scores from rows of marks, one for each case; `?` has not run. The candidate `a-1` belongs to the entrant `a`.
 * `categories` has a letter for each case, and a capital makes it a `should` case.
 */
export function scoresOf(rows, categories = "a".repeat(Object.values(rows)[0].length), facts = {}) {
  const cases = [...categories].map((letter, index) => ({
    id: `${letter.toLowerCase()}/${index}`,
    title: `Case ${index}`,
    category: letter.toLowerCase(),
    level: letter === letter.toLowerCase() ? "must" : "should",
  }));
  const candidates = Object.keys(rows).map((name) => ({
    name,
    entrant: name.split("-")[0],
    state: "ready",
    ...facts[name],
  }));
  const verdictsOf = (marks) =>
    new Map([...marks].flatMap((mark, index) => (mark === "?" ? [] : [[cases[index].id, VERDICTS[mark]]])));
  return {
    title: "Test study",
    suiteDigest: "sha256:abc",
    cases,
    entrants: [...new Set(candidates.map(({ entrant }) => entrant))].map((name) => ({ name, kind: "model" })),
    candidates,
    verdicts: new Map(Object.entries(rows).map(([name, marks]) => [name, verdictsOf(marks)])),
    notes: [],
  };
}

export const passing = (passed, cases) => "1".repeat(passed).padEnd(cases, "0");

import { expect, test } from "bun:test";
import { bisect } from "./search.ts";

const VERDICTS = { ".": "pass", x: "fail", c: "control-failed", e: "error", u: "unsupported", n: "not installed" };

/** A letter for each release. Of one in `turns`, each session takes the next letter, over and over. */
async function searched(history, turns = {}) {
  const played = [];
  const play = async (version) => {
    const own = turns[history[version]] ?? history[version];
    const letter = own[played.filter((one) => one === version).length % own.length];
    played.push(version);
    return { verdict: VERDICTS[letter], message: "why" };
  };
  const { passing, failing, between } = await bisect(Object.keys(history), { play, onStep: async () => {} });
  const versions = [passing, failing, ...between].map(({ version }) => Number(version));
  return { found: versions.slice(0, 2), between: versions.slice(2), played };
}

test("the change is found wherever it lies, whether it broke or was mended", async () => {
  for (let at = 1; at < 20; at++) {
    const broke = await searched(".".repeat(at).padEnd(20, "x"));
    expect(broke).toMatchObject({ found: [at - 1, at], between: [] });
    expect(new Set(broke.played).size).toBeLessThanOrEqual(7);
    expect((await searched("x".repeat(at).padEnd(20, "."))).found).toEqual([at, at - 1]);
  }
});

test("both ends come first, and the two neighbours are repeated", async () => {
  const { played } = await searched("...xxxxxx");
  expect([...new Set(played)].slice(0, 2)).toEqual(["0", "8"]);
  expect(["2", "3", "4"].map((one) => played.filter((version) => version === one).length)).toEqual([3, 3, 1]);
});

test("releases that cannot be judged are passed over, and leave a range only where they hide the change", async () => {
  expect(await searched("..xnuecxx")).toMatchObject({ found: [1, 2], between: [] });
  expect(await searched(".ee.xeeex")).toMatchObject({ found: [3, 4], between: [] });
  expect(await searched("...neuxxx")).toMatchObject({ found: [2, 6], between: [3, 4, 5] });
});

test("of hundreds that cannot be installed, few are tried", async () => {
  const { found, played } = await searched(`...${"n".repeat(300)}xxx`);
  expect(found).toEqual([2, 303]);
  expect(new Set(played).size).toBeLessThan(32);
});

test("a pass by luck does not move the answer, nor does a failure by chance", async () => {
  expect((await searched("..ffffffx", { f: ".x" })).found).toEqual([1, 2]);
  expect((await searched("....o..xx", { o: "x".padEnd(30, ".") })).found).toEqual([6, 7]);
});

test.each([
  ["...", "passes on both 0 and 2"],
  ["x.x", "fails on both 0 and 2"],
  ["u.x", "0 cannot be an end of the search (unsupported: why)"],
  ["..n", "2 cannot be an end of the search (not installed: why)"],
])("the ends of %s are refused", (history, message) => expect(searched(history)).rejects.toThrow(message));

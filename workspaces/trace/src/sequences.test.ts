import { expect, test } from "bun:test";
import { chained, editsFrom, piecesOf } from "./sequences.ts";

test("a long chain stays shallow, and each link gives its pieces, with or without a known one", () => {
  const wanted = Array.from({ length: 300 }, (_, n) => [0, 1, 2 + (n % 7), ...(n % 3 ? [9, 9] : []), 10 + n]);
  const links = [];
  for (const [n, pieces] of wanted.entries())
    links.push(chained(links.at(-1), editsFrom(wanted[n - 1] ?? [], pieces), pieces.length));
  expect(Math.max(...links.map(({ depth }) => depth))).toBeLessThanOrEqual(6);
  expect(links.map((link) => piecesOf(link))).toEqual(wanted);
  for (const gap of [-1, 0, 1, 3]) {
    const known = (n) => links[n - gap] && { sequence: links[n - gap], pieces: wanted[n - gap] };
    expect(links.map((link, n) => piecesOf(link, known(n)))).toEqual(wanted);
  }
});

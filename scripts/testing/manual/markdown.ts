import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

const FENCE = /^```(.*)\n([\s\S]*?)^```$/gm;

const htmlOf = (text) => Bun.markdown.html(text, { headings: { ids: true } });
const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** The fenced blocks of a page. Code that is set off in any other way would go untested, so it is refused. */
export function blocksOf(text) {
  const blocks = [...text.matchAll(FENCE)].map(({ 1: info, 2: body, index }) => ({
    info,
    body,
    line: text.slice(0, index).split("\n").length,
  }));
  if (htmlOf(text).split("<pre").length - 1 !== blocks.length)
    throw new Error("a block of code is not fenced by three backticks at the start of a line");
  return blocks;
}

/** The code within sentences and tables. */
export function spansOf(text) {
  return captured(text.replace(FENCE, ""), /`([^`]+)`/g).map((span) => span.replace(/\s+/g, " "));
}

export function relativeLinks(file) {
  return captured(htmlOf(readFileSync(file, "utf8")), / (?:href|src)="([^"]*)"/g).filter((link) => !/^\w+:/.test(link));
}

export function brokenLinks(file) {
  return relativeLinks(file).filter((link) => {
    const [path, anchor] = decodeURI(link).split("#");
    const target = path ? resolve(dirname(file), path) : file;
    if (!existsSync(target)) return true;
    return Boolean(anchor) && !captured(htmlOf(readFileSync(target, "utf8")), /<h\d id="([^"]*)"/g).includes(anchor);
  });
}

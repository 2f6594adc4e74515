import { expect, test } from "bun:test";
import { splitScript } from "./split.ts";

const programs = (script) => splitScript(script)?.map(({ words }) => words[0]?.text);
const texts = (words) => words.map(({ text }) => text);

test.each([
  ["a; b && c || d | e & f\ng |& h", "a b c d e f g h"],
  ["a 'x; y' \"x | y\" x\\;y # ; z", "a"],
  ["a x#y; b", "a b"],
  ["a \\\n x", "a"],
  ["'a'\"b\"\\c", "abc"],
  ['a "$(b "$(c)")" `d` <(e) \'$(x)\'', "c b d e a"],
  ["a `b \\`c\\``", "c b a"],
  [`a \${x:-$(b)} \${x:- #}; c`, "b a c"],
  ["a $((1 + $n)) $'\\'; x'", "a"],
  ["(a; { b; }) && ! c", "a b c"],
  ["if a; then b; else c; fi; for x in $(d); do e; done", "a b c d e"],
  ["function f { a; }", "a"],
  ["a <<END\nx; y $(b)\nEND\nc", "a b c"],
  ["a <<'END'\n$(x) it's\nEND\nb", "a b"],
])("finds each command of %j", (script, expected) => {
  expect(programs(script)).toEqual(expected.split(" "));
});

test.each(["a 'x", 'a "x', "a $(b", "a `b", "(a", "a >", 'a "$(case x in x) b;; esac)"'])(
  "gives up on %j",
  (script) => {
    expect(splitScript(script)).toBeUndefined();
  },
);

test("tells the files of redirections from arguments and descriptors", () => {
  const [command] = splitScript("a x <in >out 2>> 'the log' &>all 2>&1 >&- <<<text y");
  expect(texts(command.words)).toEqual(["a", "x", "y"]);
  expect(texts(command.reads)).toEqual(["in"]);
  expect(texts(command.writes)).toEqual(["out", "the log", "all"]);
});

test("marks the words that the shell would expand", () => {
  const [{ words }] = splitScript('[ \'$x\' "*" $x "$x" r? {a,b}');
  expect(words.map(({ literal }) => literal)).toEqual([true, true, true, false, false, false, false]);
});

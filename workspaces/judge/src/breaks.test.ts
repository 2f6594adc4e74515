import { expect, test } from "bun:test";
import { breaksOf } from "./breaks.ts";
import { file, record } from "./testing/recording.ts";

const breaks = (recorded) => breaksOf(recorded.trace, recorded.end().failures);
const TURNS = "turns: [{ say: Hi. }]\n";

/** The harness leaves this in a.txt, which held "one". */
function leaving(content, expectation = 'files: { a.txt: "two\\n" }', place = {}) {
  const after = content === null ? undefined : file(content);
  const recorded = record(`${TURNS}expect: { ${expectation} }`, place).turn().change("a.txt", file("one\n"), after);
  recorded.exit().observe({ "a.txt": after ?? null });
  return breaks(recorded.add({ type: "verify", command: "make check", code: 1, output: "" }));
}

test("a break reads as what went wrong, with bytes spelt out", () => {
  expect(leaving(Buffer.from("tw\xe9\n", "latin1"))).toEqual([
    "a.txt was left as: tw<e9>\n",
    "files: a.txt differs at byte #",
  ]);
});

test.each([
  'files: { a.txt: "two\\n" }',
  "files: { a.txt: { contains: two } }",
  'any: [{ files: { a.txt: "two\\n" } }, { exit: 1 }]',
  "verify: make check",
  "changed: []",
])("under %s, each kind of damage to a file is another failure", (expectation) => {
  const long = "word ".repeat(50);
  const damages = ["", null, "owt\n", "owt\r\n", "owt\nowt\n", `${long}a`, `${long}b`];
  expect(new Set(damages.map((content) => `${leaving(content, expectation)}`)).size).toBe(damages.length);
});

test.each([
  ["ports", "http://127.0.0.1:4000/v1 and :38211\n", "http://127.0.0.1:51234/v1 and :5001\n"],
  ["process ids", "47\n", "31877\n"],
  ["times", "took 1.2s at 2026-01-02T03:04:05Z", "took 341ms at 2026-11-12T13:14:15Z"],
  ["folders", "/tmp/slot-a/work/x", "/tmp/slot-bb/work/x"],
  ["random names", "sedAbCdEf .x.9f3a1c tmpqwerty_a", "sedx81Kq0 .x.401922 tmp0_a8zzkl"],
  ["ticks", "tick\n".repeat(4), "tick\n".repeat(90)],
])("%s in a file make no other failure", (_, one, other) => {
  expect(leaving(other, undefined, { root: "/tmp/slot-bb", port: 51234 })).toEqual(leaving(one));
});

test("nor do the harness's words, side requests, its own files or the number of its processes", () => {
  const failing = (words, sides, name, leftovers) => {
    const recorded = record(
      "turns: [{ say: Hi., request: { contains: x-17 } }]\nexpect: { stdout: Hi., changed: [], leftovers: 0 }",
    );
    for (let count = 0; count < sides; count++) recorded.request({ side: "title" });
    return breaks(recorded.turn().print(words).change(name, undefined, file(words)).exit(0, leftovers));
  };
  const first = failing("Hello", 0, "log-8812.txt", ["a"]);
  expect(first).toHaveLength(4);
  expect(failing("Good day", 2, "log-19.txt", ["a", "b"])).toEqual(first);
});

test("the case's own numbers and exit codes tell failures apart", () => {
  const failing = (code, output) =>
    breaks(
      record(`${TURNS}expect: { exit: 0, stdout: { contains: [item-11, item-12, "404"] } }`)
        .turn()
        .print(output)
        .exit(code),
    );
  expect(failing(130, "item-11")).toEqual([
    "exit: the harness exited with 130; expected 0",
    'stdout: stdout does not contain "404"',
    'stdout: stdout does not contain "item-12"',
  ]);
  expect(failing(139, "item-11")).not.toEqual(failing(130, "item-11"));
});

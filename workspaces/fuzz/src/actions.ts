import * as fc from "fast-check";
import type { Action, Fixture, Fixtures } from "standin/case";
import { SELF_KILL } from "standin/judge";
import type { Abilities } from "./abilities.ts";
import type { Kind } from "./kinds.ts";
import { ORDINARY_FILE, WORDS } from "./plan.ts";
import { SERVERS } from "./servers.ts";

// Most calls go to one file, so that they meet. The shell commands are those that the judge's model of files knows.

const AWKWARD_FILES: Fixture[] = [
  ORDINARY_FILE.replaceAll("\n", "\r\n"),
  ORDINARY_FILE.replace("\n", "\r\n"),
  `\uFEFF${ORDINARY_FILE}`,
  `${ORDINARY_FILE}no newline`,
  `\tcafé 日本語 😀  \n${ORDINARY_FILE}`,
  { hex: `${Buffer.from(ORDINARY_FILE).toString("hex")} 636166e9 0a` },
  { text: ORDINARY_FILE, mode: "755" },
  { text: ORDINARY_FILE, mode: "600" },
];
const SECOND_LINE = "\nsecond line";
const AWKWARD_ENDINGS = [" $& $1 $$", " $' $`", ' "\\n" \\\\', " <b>&amp;", SECOND_LINE, " %s {x}", " up\u2028down"];
/** A call that is cut in half then breaks off inside its text. */
export const LONG_ENDING = ", and a good deal more".repeat(6);
/** It fills a block, so on a full disk it cannot grow. */
const BRIMFUL_FILE = `${ORDINARY_FILE.padEnd(4095, "-")}\n`;
const WIDE_ENDINGS = [" 日本語 😀", " café"];
/** Of several lengths, so that some cut falls inside a character wherever the limit is. */
const WIDE_UNITS = ["😀", "😀😀x", "x😀😀😀", "語😀"];

type Weighted<Value> = [weight: number, arbitrary: fc.Arbitrary<Value>];

/** Picks by weight. A weight of 0 leaves its choice out. */
export function weighted<Value>(...choices: Weighted<Value>[]): fc.Arbitrary<Value> {
  return fc.oneof(...choices.flatMap(([weight, arbitrary]) => (weight > 0 ? { weight, arbitrary } : [])));
}

/** Each call writes a mark of its own, by which the judge tells that it ran. */
export const mark = fc.integer({ min: 1000, max: 9999 }).map((number) => `m${number}`);
const wideUnit = fc.constantFrom(...WIDE_UNITS);

const noisyCommand = weighted(
  [1, fc.constantFrom("seq 200000", "printf 'a\\377\\000b'")],
  [
    4,
    fc
      .tuple(
        fc.constantFrom("", "printf 'x'; "),
        wideUnit,
        fc.constantFrom(1500, 9000, 40000),
        fc.constantFrom("", " | tr -d '\\n'"),
      )
      .map(([shift, unit, count, joined]) => `${shift}yes ${unit} | head -n ${count}${joined}`),
  ],
);

export function filesOf(kinds: ReadonlySet<Kind>): fc.Arbitrary<Fixtures> {
  const file = kinds.has("awkward files") ? fc.constantFrom(...AWKWARD_FILES) : fc.constant(ORDINARY_FILE);
  const huge = fc.tuple(wideUnit, fc.constantFrom("", "\n")).map(([unit, end]) => ({ text: unit + end, repeat: 9000 }));
  return fc.record({
    "a.txt": weighted<Fixture>([2, file], [Number(kinds.has("failing storage")), fc.constant(BRIMFUL_FILE)]),
    "b.txt": fc.oneof(file, fc.constant(ORDINARY_FILE)),
    ...(kinds.has("other paths") && { "link.txt": fc.constant({ symlink: "a.txt" }) }),
    ...(kinds.has("huge output") && { "big.txt": huge }),
  });
}

/** The same bytes are written twice, and a command meddles with the file in between. */
export function writesBack({ actions }: Abilities): fc.Arbitrary<Action[]> {
  const meddling = weighted(
    [3, fc.constantFrom("unlink", "unlink", "cp b.txt")],
    [1, mark.map((line) => `echo ${line} >>`)],
  );
  return fc
    .tuple(fc.constantFrom("a.txt", "c.txt"), mark, meddling, fc.boolean())
    .map(([path, line, command, looks]) => {
      const write = { write: { path, content: `${ORDINARY_FILE}${line}\n` } };
      const read = looks && actions.includes("read") ? [{ read: path }] : [];
      return [...read, write, { shell: `${command} ${path}` }, ...read, write];
    });
}

/** One call, or a change with the read that most harnesses want before it. */
export function actionsFor({ actions }: Abilities, kinds: ReadonlySet<Kind>): fc.Arbitrary<Action[]> {
  const when = (kind: Kind, weight: number): number => (kinds.has(kind) ? weight : 0);
  const plainPath = weighted<string>(
    [9, fc.constant("a.txt")],
    [2, fc.constant("b.txt")],
    [1, fc.constant("c.txt")],
    [when("other paths", 6), fc.constant("link.txt")],
  );
  const path = weighted([6, plainPath], [when("other paths", 1), fc.constantFrom("sub/a.txt", "new é.txt")]);
  const ending = weighted<string>(
    [2, fc.constant("")],
    [when("awkward text", 3), fc.constantFrom(...AWKWARD_ENDINGS)],
    // Only text of several lines shows what becomes of a file's line endings.
    [when("awkward files", 3), fc.constant(SECOND_LINE)],
    [when("wide characters", 4), fc.constantFrom(...WIDE_ENDINGS)],
    [when("bad calls", 3), fc.constant(LONG_ENDING)],
  );
  const text = fc.tuple(mark, ending).map((parts) => parts.join(""));
  const afterRead = (change: fc.Arbitrary<Action>): fc.Arbitrary<Action[]> =>
    fc.tuple(change, fc.nat(2)).map(([call, choice]) => {
      const read = (call.write ?? call.edit)?.path;
      return choice === 0 && actions.includes("read") ? [{ read }, call] : [call];
    });

  const exit = weighted<string>([2, fc.constant("")], [when("failing calls", 1), fc.constant("; exit 3")]);
  const append = fc
    .tuple(mark, weighted([1, fc.constant("log.txt")], [3, plainPath]), fc.boolean(), exit)
    .map(([line, to, prints, end]) => `echo ${line} >> ${to}${prints ? `; echo out-${line}` : ""}${end}`);
  const command = weighted(
    [12, append],
    [3, fc.constantFrom("cp a.txt b.txt", "cp b.txt a.txt", "cp b.txt a.txt", "cp a.txt c.txt")],
    [4, fc.tuple(fc.constantFrom("cat", "unlink", "unlink", "chmod 755"), plainPath).map((words) => words.join(" "))],
    [when("huge output", 6), noisyCommand],
    // It changes no file, since a harness may refuse a command that kills.
    [when("failing calls", 1), mark.map((line) => `echo out-${line}; ${SELF_KILL}`)],
  );
  const old = weighted<string>([5, fc.constantFrom(...WORDS)], [when("failing calls", 1), fc.constant("zulu")]);
  // An edit that keeps its word leaves it for later edits, and shows if it is applied twice.
  const edit = fc
    .tuple(path, old, text, fc.nat(3))
    .map(([to, from, put, choice]) => ({ edit: { path: to, old: from, new: choice > 0 ? `${put} ${from}` : put } }));
  const all: Record<Abilities["actions"][number], Weighted<Action[]>> = {
    read: [2, weighted([2, path], [when("huge output", 1), fc.constant("big.txt")]).map((read) => [{ read }])],
    write: [
      3,
      afterRead(
        fc.tuple(path, text).map(([to, line]) => ({ write: { path: to, content: `${ORDINARY_FILE}${line}\n` } })),
      ),
    ],
    edit: [5, afterRead(edit)],
    shell: [5, command.map((shell) => [{ shell }])],
  };
  return weighted(...actions.map((name) => all[name]));
}

/** Each server is a process to start, so a session has two at most. One that lingers holds up each exit. */
export function serverSets({ mcp = [], tidy }: Abilities, kinds: ReadonlySet<Kind>): fc.Arbitrary<string[]> {
  const names = Object.entries(SERVERS).flatMap(([name, { http, lingers }]) =>
    mcp.includes(http ? "http" : "stdio") && (!lingers || (tidy && kinds.has("leftovers"))) ? name : [],
  );
  return names.length > 0 ? fc.subarray(names, { minLength: 1, maxLength: 2 }) : fc.constant([]);
}

export function callsTo(servers: readonly string[]): fc.Arbitrary<Action> {
  return fc
    .tuple(fc.constantFrom(...servers), fc.constantFrom("note", "note", "fail"), mark)
    .map(([server, tool, text]) => ({ mcp: { server, tool, arguments: { text } } }));
}

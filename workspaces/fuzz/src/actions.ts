import * as fc from "fast-check";
import type { Action, Fixture, Fixtures } from "standin/case";
import type { Abilities } from "./abilities.ts";
import { ORDINARY_FILE, WORDS } from "./plan.ts";

// A few shared files, so that calls meet. The shell commands are those that the judge's model of files knows.

const AWKWARD_FILES: Fixture[] = [
  ORDINARY_FILE.replaceAll("\n", "\r\n"),
  ORDINARY_FILE.replace("\n", "\r\n"),
  `\uFEFF${ORDINARY_FILE}`,
  `${ORDINARY_FILE}no newline`,
  `${ORDINARY_FILE}\tcafé 日本語 😀  \n`,
  { hex: `${Buffer.from(ORDINARY_FILE).toString("hex")} 636166e9 0a` },
  { text: ORDINARY_FILE, mode: "755" },
  { text: ORDINARY_FILE, mode: "600" },
];
const AWKWARD_ENDINGS = [" $& $1 $$", " $' $`", ' "\\n" \\\\', " 日本語 😀", " <b>&amp;", "\nsecond line", " %s {x}"];
const NOISY_COMMANDS = [
  "seq 200000",
  "yes 😀 | head -n 40000",
  "echo x; yes 😀😀😀😀😀😀😀 | head -n 9000",
  "printf 'a\\377\\000b'",
];

const path = fc.oneof(
  { weight: 4, arbitrary: fc.constant("a.txt") },
  { weight: 2, arbitrary: fc.constant("b.txt") },
  fc.constant("c.txt"),
);
/** Each call writes a mark of its own, by which the judge tells that it ran. */
const mark = fc.integer({ min: 1000, max: 9999 }).map((number) => `m${number}`);

export function filesOf(awkward: boolean): fc.Arbitrary<Fixtures> {
  const file = awkward ? fc.constantFrom(ORDINARY_FILE, ...AWKWARD_FILES) : fc.constant(ORDINARY_FILE);
  const link = fc.constant<Fixture>({ symlink: "b.txt" });
  return fc
    .record({ "a.txt": awkward ? fc.oneof({ weight: 6, arbitrary: file }, link) : file, "b.txt": file })
    .map((files) => ({ ...files }));
}

/** One call, or a change with the read that most harnesses want before it. */
export function actionsFor({ actions }: Abilities, kinds: ReadonlySet<string>): fc.Arbitrary<Action[]> {
  const text = kinds.has("awkward text")
    ? fc.tuple(mark, fc.constantFrom("", ...AWKWARD_ENDINGS)).map((parts) => parts.join(""))
    : mark;
  const afterRead = (change: fc.Arbitrary<Action>): fc.Arbitrary<Action[]> =>
    fc.tuple(change, fc.nat(3)).map(([call, blind]) => {
      const read = (call.write ?? call.edit)?.path;
      return blind > 0 && actions.includes("read") ? [{ read }, call] : [call];
    });
  const ending = kinds.has("failing calls") ? fc.constantFrom("", "; exit 3") : fc.constant("");
  const command = fc.oneof(
    {
      weight: 5,
      arbitrary: fc
        .tuple(mark, fc.oneof(fc.constant("log.txt"), path), ending)
        .map(([line, to, end]) => `echo ${line} >> ${to}${end}`),
    },
    fc.tuple(path, fc.constantFrom("b.txt", "c.txt")).map(([from, to]) => `cp ${from} ${to}`),
    fc.tuple(fc.constantFrom("cat", "unlink", "chmod 755"), path).map((words) => words.join(" ")),
    ...(kinds.has("noisy commands") ? [{ weight: 3, arbitrary: fc.constantFrom(...NOISY_COMMANDS) }] : []),
  );
  const old = fc.constantFrom(...WORDS, ...(kinds.has("failing calls") ? ["zulu"] : []));
  const all: Record<Abilities["actions"][number], fc.Arbitrary<Action[]>> = {
    read: path.map((read) => [{ read }]),
    write: afterRead(
      fc.tuple(path, text).map(([to, line]) => ({ write: { path: to, content: `${ORDINARY_FILE}${line}\n` } })),
    ),
    edit: afterRead(fc.tuple(path, old, text).map(([to, from, put]) => ({ edit: { path: to, old: from, new: put } }))),
    shell: command.map((shell) => [{ shell }]),
  };
  const weights = { read: 1, write: 2, edit: 3, shell: 4 };
  return fc.oneof(...actions.map((name) => ({ weight: weights[name], arbitrary: all[name] })));
}

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Case, loadCases } from "standin/case";
import { stringify } from "yaml";

/** What each workload leaves behind, by which either side shows that it did the work. */
export const PROOF = { path: "result.txt", content: "all is well\n", answer: "The work is done." };

const ENDING = [{ write: { path: PROOF.path, content: PROOF.content } }, { say: PROOF.answer }];
const EXPECT = { exit: 0, stdout: { contains: PROOF.answer }, files: { [PROOF.path]: PROOF.content } };

export const THREE_TURNS = {
  title: "A file is read and another is written",
  timeout: "2m",
  files: { "notes.txt": "the tide turns at noon\n" },
  prompt: "Read the notes and write the result.",
  turns: [{ read: "notes.txt", result: { contains: "the tide turns at noon" } }, ...ENDING],
  expect: EXPECT,
};

/** Every turn but the last writes a file. */
export function longSession(turns: number): object {
  const writes = Array.from({ length: turns - ENDING.length }, (_, turn) => ({
    write: { path: `note-${turn}.txt`, content: `note ${turn}\n` },
  }));
  return {
    title: "Many files are written",
    timeout: "5m",
    settings: { maxTurns: turns + 1, contextWindow: 10_000_000 },
    prompt: "Take notes.",
    turns: [...writes, ...ENDING],
    expect: EXPECT,
  };
}

export function writeCase(file: string, spec: object): Case {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, stringify(spec));
  return loadCases([file])[0] as Case;
}

/** Three-turn cases, no two with the same text. It gives the first. */
export function writeSuite(folder: string, count: number): Case {
  const cases = Array.from({ length: count }, (_, index) =>
    writeCase(join(folder, `${index}.yaml`), { ...THREE_TURNS, title: `${THREE_TURNS.title}, number ${index}` }),
  );
  return cases[0] as Case;
}

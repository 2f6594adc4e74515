import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { applyMutant, FUZZ_MUTANTS, loadMutants } from "standin/authoring";
import { findAdapter } from "standin/engine";
import { readNotes, writeNotes } from "../earlier.ts";
import { ORDINARY_FILE } from "../plan.ts";

// Both defects break files-as-modelled, in the same words. The rule tells only of the first that a session meets.
export const [IN_REPLY, STALE] = ["failed-call-ends-its-reply", "edit-uses-stale-copy"];

const append = (mark) => ({ shell: `echo ${mark} >> a.txt` });
const edit = { edit: { path: "a.txt", old: "alpha", new: "m1003" } };

/** Turns that meet each of them. */
export const MEETS = {
  [IN_REPLY]: [{ calls: [{ read: "none.txt" }, append("m1001")] }],
  [STALE]: [{ read: "a.txt" }, append("m1002"), edit],
};

export function mutantOf(names) {
  const diffs = loadMutants(FUZZ_MUTANTS).flatMap(({ name, diff }) => (names.includes(name) ? diff : []));
  return { name: "h", diff: diffs.join("") };
}

/** Makes `h.yaml` in the folder the reference with these defects. */
export function plant(folder, names) {
  const { root, file } = findAdapter("reference");
  cpSync(root, join(folder, "h"), { recursive: true });
  if (names.length > 0) applyMutant(join(folder, "h"), mutantOf(names));
  writeFileSync(join(folder, "h.yaml"), readFileSync(file, "utf8").replace(/^name: .*\nroot: .*/m, "name: h\nroot: h"));
}

/** The next campaign in `out` plays these turns, as a session that an earlier one left waiting. */
export function leaveWaiting(out, turns, guards?) {
  const [file, trace] = ["left.txt", "left.jsonl"].map((name) => join(out, name));
  const plan = { files: { "a.txt": ORDINARY_FILE }, runs: [{ turns }], guards };
  writeNotes(out, "h", [...readNotes(out, "h"), { level: "must", breaks: ["any"], cause: [], file, trace, plan }]);
  writeFileSync(file, "");
}

import type { Fixtures } from "standin/case";
import { plural } from "standin/judge";
import { SUBMIT_FILE } from "../candidate/build/prompts.ts";
import { readVerdicts, type VerdictEntry } from "../study/verdicts.ts";
import { type EvolutionIndex, evaluationsUsed, runFolder, type StoredSet } from "./evolution-folder.ts";
import type { Building } from "./load-evolution.ts";

export const DECLARE_FILE = "DECLARE";
/** No folder of this name is ever frozen. */
const DESK = ".standin";
export const NOTES_FILE = `${DESK}/NOTES.md`;

const TO_DECLARE = `write its name to a file, as in \`echo vN > ${DECLARE_FILE}\`, and end your reply`;

/** All that a builder is told comes from this, which has no held-out set. */
export type Visible = Omit<EvolutionIndex, "heldOut">;

export function reminderOf(closing: boolean): string {
  if (closing) return `To declare the final version, ${TO_DECLARE}.`;
  return `To have the workspace evaluated, run \`touch ${SUBMIT_FILE}\` and end your reply. Or, to finish, choose a version that has been evaluated, ${TO_DECLARE}. Do one of the two.`;
}

function resultsOn(set: StoredSet, verdicts = new Map<string, VerdictEntry>()): { score: string; details: string } {
  const entries = set.items.map((item) => ({ ...item, ...verdicts.get(item.id) }));
  const count = (wanted: string): number => entries.filter(({ verdict = "error" }) => verdict === wanted).length;
  const tokens = entries.reduce((sum, entry) => sum + (entry.tokens ?? 0), 0);
  const score = [
    `${set.name} ${count("pass")} of ${entries.length}`,
    count("error") > 0 && `(${count("error")} could not be judged)`,
    set.tasks && `for ${plural(tokens, "token")}`,
  ];
  const told = entries.map(({ id, title, verdict = "error", reason }) =>
    [`### ${verdict}: ${id}`, title, reason].filter(Boolean).join("\n\n"),
  );
  return { score: score.filter(Boolean).join(" "), details: [`## ${set.name}`, ...told].join("\n\n") };
}

/** The prompt of the next round, and the files that go with it. `copies` are the versions' frozen files. */
export function briefingOf(
  { feedback, versions, rounds }: Visible,
  folder: string,
  { evaluations, limits, prompt }: Building,
  { closing, copies }: { closing: boolean; copies: Map<string, string> },
): { prompt: string; files: Fixtures } {
  const journals = feedback.map((set) => ({ set, verdicts: readVerdicts(runFolder(folder, set, 1), versions) }));
  const last = rounds.at(-1);
  const files: Fixtures = { [NOTES_FILE]: last?.notes ?? "" };
  const scores = versions.map(({ name }) => {
    const results = journals.map(({ set, verdicts }) => resultsOn(set, verdicts.get(name)));
    files[`${DESK}/results/${name}.md`] = `${results.map(({ details }) => details).join("\n\n")}\n`;
    return `- ${name}: ${results.map(({ score }) => score).join(", ")}`;
  });
  for (const [name, copy] of copies) files[`${DESK}/versions/${name}`] = { symlink: copy };
  if (last?.hints) files[`${DESK}/form-check.txt`] = `${last.hints}\n`;

  const left = evaluations - evaluationsUsed({ rounds });
  const paragraphs = [
    `Round ${rounds.length + 1}. You are improving a coding agent. This folder holds its latest version, ${versions.at(-1)?.name}. README.md says what form it must keep, and DEVELOPMENT.md how it is started and should behave.`,
    `Each version is evaluated on two feedback sets. The version that you declare final is judged on other tests, which you never see, so a change counts only if it holds in general. Passed so far:\n${scores.join("\n")}`,
    `${DESK}/results/ has each result with its reason, and ${DESK}/versions/ each version's files. Every round is a new conversation: ${NOTES_FILE} holds what you noted for yourself, and its first 15 kB are kept.`,
    last?.hints &&
      `Your last round never passed the form check, so its work is gone. The hints are in ${DESK}/form-check.txt.`,
    closing ? "There are no more evaluations." : `Evaluations left: ${left} of ${evaluations}.`,
    reminderOf(closing),
    `\`bun\` and \`tsc\` are on PATH. There is no network, and nobody will answer a question. Limits of this round: ${limits.submissions} tries at the form check, ${limits.time} of time${limits.tokens ? `, ${limits.tokens} tokens` : ""}.`,
    prompt,
  ];
  return { prompt: paragraphs.filter(Boolean).join("\n\n"), files };
}

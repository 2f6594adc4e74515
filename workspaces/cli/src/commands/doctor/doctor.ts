import { visible } from "standin/report";
import { EXIT } from "../../exit.ts";
import { interruption, print } from "../../output/terminal.ts";
import { choiceOf, type HarnessOptions, selectorsOf } from "../../stations/select-harnesses.ts";
import type { Finding } from "./finding.ts";
import { machineFindings } from "./machine.ts";
import { harnessFinding, sandboxFindings } from "./trials.ts";

const MARKS = { ok: "ok", optional: "optional", lacking: "LACKING" };

function describe({ subject, status, detail, remedy }: Finding): string {
  const lead = `${MARKS[status].padEnd(10)}${subject.padEnd(11)} `;
  const lines = [...detail.split("\n"), ...(remedy ? `fix: ${remedy}`.split("\n") : [])];
  return `${lead}${lines.map((line) => visible(line)).join(`\n${" ".repeat(lead.length)}`)}\n`;
}

export async function doctor(options: HarnessOptions): Promise<number> {
  const choices = selectorsOf(options).map(choiceOf);
  const abort = interruption();
  const examinations = [
    machineFindings,
    () => sandboxFindings(options.sandbox, abort),
    ...choices.map((choice) => async () => [await harnessFinding(choice, options.sandbox, abort)]),
  ];
  const lacking: string[] = [];
  for (const examine of examinations) {
    const findings = await examine();
    if (abort.aborted) return EXIT.interrupted;
    print(findings.map(describe).join(""));
    lacking.push(...findings.filter(({ status }) => status === "lacking").map(({ subject }) => subject));
  }
  print(lacking.length > 0 ? `\nMend first: ${lacking.join(", ")}.\n` : "\nThis machine can run cases.\n");
  return lacking.length > 0 ? EXIT.failure : EXIT.held;
}

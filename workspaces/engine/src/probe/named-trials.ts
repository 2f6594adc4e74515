import type { ToolMap, Turn } from "standin/case";
import type { MatchedAction } from "standin/model";

// Trials for the actions whose tools only an adapter can name.

const UNTIL = (file: string): string => `until test -e ${file}; do sleep 0.05; done`;

const FINISHED_JOB: Turn[] = [
  { startJob: { name: "trial", command: `${UNTIL("go")}; echo $((4000+242)); touch said; exit $((30+7))` } },
  { shell: `touch go; ${UNTIL("said")}; sleep 0.5` },
];

const STOPPED_JOB: Turn[] = [
  { startJob: { name: "trial", command: "until test -e end; do touch beat; sleep 0.05; done" } },
  { shell: UNTIL("beat") },
  { stopJob: "trial" },
  {
    shell:
      "for n in 1 2 3 4 5 6 7 8; do rm beat; sleep 0.5; test -e beat || { echo $((4000+242)); break; }; done; touch end",
    result: { contains: "4242" },
  },
];

export type NamedAction = Exclude<keyof ToolMap, MatchedAction | "overwrite" | "mcp">;

export const NAMED_TRIALS: Record<NamedAction, Turn[]> = {
  startJob: [
    { startJob: { name: "trial", command: "touch made" } },
    { shell: `${UNTIL("made")}; ls`, result: { contains: "made" } },
  ],
  readJob: [...FINISHED_JOB, { readJob: "trial", result: { contains: "4242" } }],
  checkJob: [...FINISHED_JOB, { checkJob: "trial", result: { contains: "37" } }],
  stopJob: STOPPED_JOB,
  delegate: [{ delegate: { prompt: "Count the herons.", turns: [{ say: "4242" }] }, result: { contains: "4242" } }],
};

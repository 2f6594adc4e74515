import { join } from "node:path";

const CHECKOUT = join(import.meta.dir, "../../../..");

export const PASSING = "title: Greets\nprompt: Hi.\nturns: [{ say: Hello. }]\nexpect: { exit: 0 }\n";
export const FAILING = PASSING.replace("exit: 0", "exit: 9");

/** Its output has a time and a random name, and is so long that some harnesses spill it to a temporary file. */
export const RESTLESS = `title: T
prompt: Go.
turns:
  - shell: seq 1 3000; date; mktemp; pwd
  - write: { path: a.txt, content: "one\\n" }
  - say: Done.
expect: { snapshot: true }
`;

export const EXAMPLES = [
  "files/edit-keeps-bytes#bom",
  "files/edit-keeps-bytes#crlf",
  "files/edit-keeps-latin1",
  "loop/write-then-shell",
  "permissions/unattended-ask-blocks-writes",
  "recovery/cut-call-is-forgotten",
  "recovery/rejection-exits-nonzero",
  "recovery/retry-after-is-honoured",
  "sessions/resume-after-kill",
  "shell/exit-code-is-reported",
];

export const filesOf = (ids) => ids.map((id) => join(CHECKOUT, "cases", `${id.replace(/#.*/, "")}.yaml`));

export const allAre = (ids, verdict) => Object.fromEntries(ids.map((id) => [id, verdict]));

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventsOf, readTrace } from "standin/trace";

export const ON = { node: ["node", "{{root}}/patient.mjs"], bun: ["{{bun}}", "{{root}}/patient.mjs"] };

/** The files of a harness, `agent/agent.yaml`, that waits in the way that its prompt names. */
export const patientFiles = (command, adapter = {}) => ({
  "agent/patient.mjs": readFileSync(join(import.meta.dir, "patient.mjs"), "utf8"),
  "agent/agent.yaml": JSON.stringify({ name: "patient", command: [...command, "{{prompt}}"], ...adapter }),
});

/** A case whose first request meets a rate limit. */
export const limited = (prompt, { wait = "300s", timeout = "10m", printed = "options .\n" } = {}) =>
  JSON.stringify({
    ...{ title: "Waits", prompt, timeout, invariants: ["wait-honoured"] },
    turns: [{ error: { kind: "rate-limit", retryAfter: wait } }, { say: "Hi.", request: { after: wait } }],
    expect: { exit: 0, stdout: printed },
  });

export const skippedIn = (traceFile) =>
  eventsOf(readTrace(traceFile), "skip").reduce((sum, { duration }) => sum + duration, 0);

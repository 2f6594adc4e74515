import { expect, test } from "bun:test";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { limited, ON, patientFiles } from "../../../engine/src/testing/patient.ts";
import { run, standin } from "../testing/cli.ts";

const folderOf = scratchFolders();
const SCALED = ["--time-scale", "1000", "--harness", "agent/agent.yaml"];

test("waits that cannot be skipped get one notice", async () => {
  const waits = limited("accompanied", { wait: "2s" });
  const cwd = folderOf({ ...patientFiles(ON.bun), "cases/a.yaml": waits, "cases/b.yaml": waits });
  const { verdicts, stderr } = await run(cwd, SCALED);
  expect(verdicts).toEqual({ a: "pass", b: "pass" });
  expect(stderr.match(/--time-scale skipped nothing of a wait of \d+s by patient/g)).toHaveLength(1);
});

test("skipped time counts towards the timeout, and replay tells of it", async () => {
  const cwd = folderOf({ ...patientFiles(ON.bun), "cases/a.yaml": limited("timer", { wait: "3000s", timeout: "5m" }) });
  const { results, message } = await run(cwd, SCALED);
  expect(message).toStartWith("the run timed out after 300");
  const { stdout } = await standin(cwd, ["replay", results[0].trace]);
  expect(stdout).toContain("time scale 1000: the harness's clock skipped ");
});

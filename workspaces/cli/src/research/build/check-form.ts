import { checkForm, describeForm } from "standin/benchmark";
import type { SandboxChoice } from "standin/runner";
import { EXIT } from "../../exit.ts";
import { interruption, print } from "../../output/terminal.ts";

export async function check(folder: string, options: { json?: boolean; sandbox: SandboxChoice }): Promise<number> {
  const abort = interruption();
  try {
    const report = await checkForm(folder, { sandbox: options.sandbox, abort });
    print(`${options.json ? JSON.stringify(report, null, 2) : describeForm(report)}\n`);
    return report.passed ? EXIT.held : EXIT.failure;
  } catch (error) {
    if (abort.aborted) return EXIT.interrupted;
    throw error;
  }
}

import { Command } from "commander";
import { description, version } from "../../../package.json";
import { UsageError } from "./exit.ts";
import { HELP_OUTPUT } from "./help-output.ts";
import { addAuthoringCommands } from "./usage/authoring.ts";
import { addBuildCommands } from "./usage/build.ts";
import { addCaseCommands } from "./usage/cases.ts";
import { addEvolveCommand } from "./usage/evolve.ts";
import { addFuzzCommand } from "./usage/fuzz.ts";
import { addHarnessCommands } from "./usage/harness.ts";
import { addRecordCommand } from "./usage/record.ts";
import { addReplayCommand } from "./usage/replay.ts";
import { addRunCommand } from "./usage/run.ts";
import { addStudyCommands } from "./usage/study.ts";
import { addSwapCommand } from "./usage/swap.ts";
import { addTaskCommands } from "./usage/task.ts";
import { examples } from "./usage/usage.ts";
import { addWorkerCommand, refuseStrayQueue } from "./usage/worker.ts";

/** What follows `--` must not be dropped without a word. */
function requireTakesCommand(chosen: Command): void {
  if (chosen.usage().includes("[-- command...]")) return;
  const advice = "to run a harness that way, see standin run --help, or standin new adapter --help";
  throw new UsageError(`${chosen.name()} takes no command after --; ${advice}`);
}

/** `command` is what followed `--`. Each command's code is loaded only when it is run. */
export function buildProgram(command: string[] | undefined): Command {
  const program = new Command("standin").description(description).version(version).exitOverride();
  program.configureOutput(HELP_OUTPUT);
  if (command) program.hook("preAction", (_, chosen) => requireTakesCommand(chosen));
  program.hook("preAction", (_, chosen) => refuseStrayQueue(chosen));
  addRunCommand(program, command);
  addReplayCommand(program, command);
  addFuzzCommand(program, command);
  addStudyCommands(program);
  addEvolveCommand(program);
  addCaseCommands(program);
  addHarnessCommands(program, command);
  addBuildCommands(program);
  addTaskCommands(program, command);
  addRecordCommand(program, command);
  addSwapCommand(program, command);
  addWorkerCommand(program);
  addAuthoringCommands(program, command);
  return program.addHelpText("after", examples("doctor", "new case first", "run -- node agent.mjs -p {{prompt}}"));
}

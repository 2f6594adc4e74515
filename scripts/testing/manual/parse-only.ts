import { buildProgram } from "../../../workspaces/cli/src/program.ts";

const everyCommand = (command) => [command, ...command.commands.flatMap(everyCommand)];

/** A sentence may name a command without all that it needs. */
const ALLOWED = ["helpDisplayed", "help", "version", "missingArgument", "missingMandatoryOptionValue"].map(
  (code) => `commander.${code}`,
);

export const FLAGS = new Set(
  everyCommand(buildProgram(undefined)).flatMap(({ options }) => options.map(({ long }) => long)),
);

/** What the real command line has against a command that a sentence names, such as `standin replay TRACE [--step N]`. */
export async function objectionTo(mention) {
  const words = mention
    .replace(/ (--|\\?\|) .*|\)$/, "")
    .replace(/[[\]…]/g, "")
    .split(" ")
    .slice(1)
    .map((word) => (word === "N" ? "1" : word));
  const program = buildProgram(undefined);
  for (const command of everyCommand(program)) {
    command.configureOutput({ writeOut() {}, writeErr() {} });
    if (command.commands.length === 0) command.action(() => {});
  }
  return program.parseAsync(words, { from: "user" }).then(
    () => undefined,
    ({ code, message }) => (ALLOWED.includes(code) ? undefined : `${mention}: ${message}`),
  );
}

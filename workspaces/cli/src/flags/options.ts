import type { Command } from "commander";
import { InvalidArgumentError, Option } from "commander";

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}

export function pattern(text: string): RegExp {
  try {
    return new RegExp(text);
  } catch (error) {
    throw new InvalidArgumentError(`${(error as Error).message}.`);
  }
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function grepOption(): Option {
  return new Option("-g, --grep <pattern>", "only cases whose id, title or a tag matches").argParser(pattern);
}

export function harnessOption(): Option {
  return new Option(
    "--harness <name|file>",
    "a shipped harness, as NAME or NAME@VERSION, or an adapter (default: that of standin.yaml, or reference)",
  ).argParser(collect);
}

export function sandboxOption(): Option {
  return new Option("--sandbox <kind>", "how to isolate the harness")
    .choices(["auto", "bwrap", "none"])
    .default("auto");
}

function timeScale(text: string): number {
  if (!/^([1-9]\d{0,2}|1000)$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1 to 1000.");
  return Number(text);
}

export function timeScaleOption(example = ", as in 100"): Option {
  const meaning = `let the back-off of a Node or Bun harness pass up to n times faster${example}`;
  return new Option("--time-scale <n>", meaning).argParser(timeScale);
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

export function levelOption(description: string): Option {
  return new Option("--level <H0..H3>", description).argParser((text: string, earlier: string[] = []) => {
    const [, from, to = from] = /^H([0-3])(?:\.\.H([0-3]))?$/i.exec(text) ?? [];
    if (!(Number(from) <= Number(to))) throw new InvalidArgumentError("Give H0, H1, H2, H3 or a range such as H0..H3.");
    const named = ["H0", "H1", "H2", "H3"].slice(Number(from), Number(to) + 1);
    return [...new Set([...earlier, ...named])].sort();
  });
}

export function seconds(text: string): string {
  if (!/^[1-9]\d*[smh]$/.test(text)) throw new InvalidArgumentError("Give a whole duration, such as 30s or 5m.");
  return text;
}

export function addQueueOptions(command: Command): Command {
  return command
    .option("--queue <url>", "run the sessions on the workers of this Redis, as in redis://HOST:PORT")
    .option("--queue-timeout <duration>", "how long to wait for Redis or for a worker (default: 1m)", seconds);
}

export function viaOption(): Option {
  const meaning =
    "drive the harness as an ACP agent or at its terminal (default: its command; for a conversation, the first that it has)";
  return new Option("--via <way>", meaning).choices(["acp", "terminal"]);
}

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
  return new Option("--harness <name|file>", "a shipped harness or an adapter (default: reference)").argParser(collect);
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

export function timeScaleOption(): Option {
  const meaning = "let the back-off of a Node or Bun harness pass up to n times faster, as in 100";
  return new Option("--time-scale <n>", meaning).argParser(timeScale);
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

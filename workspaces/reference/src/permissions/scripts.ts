import { homedir } from "node:os";
import { basename, isAbsolute } from "node:path";
import type { Settings } from "../settings/settings.ts";
import { type Command, splitScript, type Word } from "../shell/split.ts";
import { type Decision, decide, isDenied, strictest } from "./decide.ts";
import { patternsOf } from "./rules.ts";

/** These run the command that follows their options. */
const WRAPPERS = new Set("builtin command env exec nice nohup setsid stdbuf sudo time timeout xargs".split(" "));
/** These run a script that is given as an argument. */
const INTERPRETERS = new Set(["bash", "sh", "dash", "zsh", "eval"]);
const ASSIGNMENT = /^\w+\+?=/;
const OPTION_OR_DURATION = /^(-|[\d.]+[smhd]?$)/;
const HARMLESS_FILES = new Set(["/dev/null", "/dev/stdout", "/dev/stderr"]);

/** Each command of a script is judged by itself, and the strictest decision holds for the whole. */
export function decideScript(script: string, settings: Settings): Decision {
  if (settings.approval === "read-only" || breaksDenyRule(script, settings)) return "deny";
  if (settings.approval === "all") return "allow";
  const commands = splitScript(script);
  if (!commands) return "ask";
  const changesFolder = commands.some(({ words }) => ["cd", "pushd", "popd"].includes(words[0]?.text ?? ""));
  return strictest(commands.map((command) => decideCommand(command, changesFolder, settings)));
}

function decideCommand({ words, reads, writes }: Command, changesFolder: boolean, settings: Settings): Decision {
  const texts = words.map(({ text }) => text);
  const allowed = words.length === 0 || patternsOf(settings.allow, "shell").some((rule) => startsWith(texts, rule));
  const decideFile = (kind: "read" | "write", file: Word): Decision => {
    if (HARMLESS_FILES.has(file.text)) return "allow";
    if (!file.literal || (changesFolder && !isAbsolute(file.text))) return "ask";
    return decide({ kind, target: pathOf(file, settings) }, settings);
  };
  return strictest([
    allowed ? "allow" : "ask",
    ...reads.map((file) => decideFile("read", file)),
    ...writes.map((file) => decideFile("write", file)),
  ]);
}

function breaksDenyRule(script: string, settings: Settings): boolean {
  if (settings.deny.length === 0) return false;
  const denies = (kind: "read" | "write", file: Word): boolean =>
    isDenied({ kind, target: pathOf(file, settings) }, settings);
  return (
    splitScript(script)?.some(
      ({ words, reads, writes }) =>
        runsDeniedCommand(words, settings) ||
        [...words.slice(1), ...reads].some((file) => denies("read", file)) ||
        writes.some((file) => denies("write", file)),
    ) ?? true
  );
}

function runsDeniedCommand(words: Word[], settings: Settings): boolean {
  const rules = patternsOf(settings.deny, "shell");
  const texts = words.map(({ text }) => text);
  return commandStarts(texts).some((at) => {
    if (!words[at]?.literal) return rules.length > 0;
    const [path = "", ...rest] = texts.slice(at);
    const name = basename(path);
    if (rules.some((rule) => startsWith([name, ...rest], rule) || startsWith([path, ...rest], rule))) return true;
    const scripts = name === "eval" ? [rest.join(" ")] : rest;
    return INTERPRETERS.has(name) && scripts.some((script) => breaksDenyRule(script, settings));
  });
}

/** The positions of the words that may name a program: the first after any assignments, and those that wrappers run. */
function commandStarts(words: string[]): number[] {
  const first = words.findIndex((word) => !ASSIGNMENT.test(word));
  const starts = new Set(first < 0 ? [] : [first]);
  // The loop also visits what it adds, so wrappers may nest.
  for (const start of starts) for (const at of wrappedStarts(words, start)) starts.add(at);
  return [...starts];
}

function* wrappedStarts(words: string[], start: number): Generator<number> {
  const name = basename(words[start] ?? "");
  for (let at = start + 1; at < words.length; at++) {
    const [before = "", word = ""] = words.slice(at - 1, at + 1);
    if (name === "find" && /^-(exec|ok)(dir)?$/.test(before)) yield at;
    if (!WRAPPERS.has(name) || ASSIGNMENT.test(word) || OPTION_OR_DURATION.test(word)) continue;
    yield at;
    // After an option, this word may have been its value.
    if (!before.startsWith("-")) return;
  }
}

function startsWith(words: string[], rule: string): boolean {
  return rule.split(/\s+/).every((word, at) => word === words[at]);
}

/** Not normalised: to the shell, `link/..` is the parent of where the link leads. */
function pathOf(word: Word, { workspace }: Settings): string {
  const text = word.literal ? word.text : word.text.replace(/^\$(HOME\b|\{HOME\})/, "~");
  if (text.startsWith("~")) return `${homedir()}/${text.slice(1)}`;
  return isAbsolute(text) ? text : `${workspace}/${text}`;
}

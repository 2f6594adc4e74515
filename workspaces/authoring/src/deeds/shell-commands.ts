const PIECE = /'[^']*'|"(?:\\.|[^"\\])*"|\\.|\d*[<>]&[\d-]*|&>|&&|\|\||[;|&\n]|[^'"\\;|&\n<>]+|./gs;
const SEPARATOR = /^(&&|\|\||[;|&\n])$/;
const HERE_DOCUMENT = /<<-?\s*(['"]?)(\w+)\1([^\n]*)\n(.*?)\n\s*\2(?=\n|$)/gs;
const PREFIX =
  /^(?:[({!]\s*|\w+=(?:'[^']*'|"[^"]*"|[^\s$]*)\s+|(?:env|time|exec|if|then|do|timeout\s+\S+|npx|bunx)\s+)+/;
const READERS = /^(cat|head|tail|less|more|nl|bat|sed -n)\b/;
const LOOKERS = /^(ls|find|grep|rg|tree|wc|stat|file|pwd|which|cd|git (status|diff|log|show|grep|ls-files))(\s|$)/;
const CHORES = /^(echo|printf|chmod|cp|mv|rm|mkdir|touch|tee|sed|git|true|:)(\s|$)/;
const TEST_RUNNERS = [
  /^(bun|deno|npm|pnpm|yarn|cargo|go|dotnet|mvn|gradle|make)( run)? (test|check)\b/,
  /^(pytest|jest|vitest|mocha|rspec|ctest|bats|tox|node --test|python3? -m (pytest|unittest))\b/,
  /^((ba)?sh )?(\.\/)?(tests?\/\S+|\S*tests?\.sh)(\s|$)/,
];

/** One command of a chain, and what follows it. */
export interface Simple {
  text: string;
  next: string;
}

/** Splits at the operators outside quotes. A here-document stays with its command, as one word. */
export function simpleCommands(script: string): Simple[] {
  const flat = script.replace(HERE_DOCUMENT, (_all, _quote, _mark, rest, body) => `${JSON.stringify(body)}${rest}`);
  const commands: Simple[] = [{ text: "", next: "" }];
  for (const [piece] of flat.matchAll(PIECE)) {
    const last = commands.at(-1) as Simple;
    if (!SEPARATOR.test(piece)) last.text += piece;
    else if (last.text.trim()) {
      last.next = piece;
      commands.push({ text: "", next: "" });
    }
  }
  return commands
    .map(({ text, next }) => ({ text: text.trim().replace(PREFIX, ""), next }))
    .filter(({ text }) => text !== "" && !text.startsWith("#"));
}

export function readsFiles({ text }: Simple): boolean {
  return READERS.test(text) && !/(^|[^\d])>/.test(text);
}

export function onlyLooks(command: Simple): boolean {
  return readsFiles(command) || LOOKERS.test(command.text);
}

/** It runs something, where the others only show, move or write files. */
export function executes({ text }: Simple): boolean {
  return ![READERS, LOOKERS, CHORES].some((kind) => kind.test(text)) || /\$\(/.test(text.replace(/'[^']*'/g, ""));
}

export function runsTests({ text }: Simple): boolean {
  return TEST_RUNNERS.some((runner) => runner.test(text));
}

/** Whether a failure of this command would be the failure of the whole script. */
export function decidesExit(commands: Simple[], index: number): boolean {
  return commands.slice(index, -1).every(({ next }) => next === "&&") && commands.at(-1)?.next !== "&";
}

import { createInterface } from "node:readline";

export type Keyboard = {
  /** The next line, which may have been typed ahead. Nothing once the input has ended or `signal` has fired. */
  nextLine(prompt: string, signal: AbortSignal): Promise<string | undefined>;
  /** The same, but only a line typed after the question was shown. */
  answer(question: string, signal: AbortSignal): Promise<string | undefined>;
  /** Throws away what has been typed and not yet taken, and says whether there was any. */
  discard(): boolean;
  showPrompt(): void;
  onInterrupt(listener: () => void): void;
  close(): void;
};

export function openKeyboard(): Keyboard {
  const editor = createInterface({ input: process.stdin, output: process.stdout, terminal: true });
  const typedAhead: string[] = [];
  let waiting: ((line?: string) => void) | undefined;
  let ended = false;
  editor.on("line", (line) => (waiting ? waiting(line) : typedAhead.push(line)));
  editor.on("close", () => {
    ended = true;
    waiting?.();
  });

  function read(prompt: string, signal: AbortSignal): Promise<string | undefined> {
    if (ended || signal.aborted) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const giveUp = (): void => waiting?.();
      waiting = (line) => {
        waiting = undefined;
        signal.removeEventListener("abort", giveUp);
        editor.setPrompt("");
        resolve(line);
      };
      signal.addEventListener("abort", giveUp);
      editor.setPrompt(prompt);
      editor.prompt(true);
    });
  }

  function clearLine(): boolean {
    if (ended || editor.line === "") return false;
    editor.write(null, { ctrl: true, name: "e" });
    editor.write(null, { ctrl: true, name: "u" });
    return true;
  }

  return {
    nextLine: async (prompt, signal) => (signal.aborted ? undefined : (typedAhead.shift() ?? read(prompt, signal))),
    answer(question, signal) {
      clearLine();
      // The up arrow is for prompts, so an answer is taken out of the history again.
      const forget = (history: string[]): void => void history.shift();
      editor.once("history", forget);
      return read(question, signal).finally(() => editor.off("history", forget));
    },
    discard: () => [typedAhead.splice(0).length > 0, clearLine()].includes(true),
    showPrompt: () => editor.prompt(),
    onInterrupt: (listener) => editor.on("SIGINT", listener),
    close: () => editor.close(),
  };
}

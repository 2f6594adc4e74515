import type { Span } from "./position.ts";

/** Something wrong with a file that a user wrote. */
export interface Problem {
  file: string;
  source?: string;
  span?: Span;
  message: string;
}

export class InvalidInput extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    // Rows and controls share most of their text, and so most of their mistakes.
    const distinct = new Map(problems.map((problem) => [describe(problem), problem]));
    super([...distinct.keys()].join("\n"));
    this.name = "InvalidInput";
    this.problems = [...distinct.values()];
  }
}

function describe({ file, span, message }: Problem): string {
  if (!file) return message;
  return `${file}${span ? `:${span.line}:${span.column}` : ""}: ${message}`;
}

export interface SourceFile {
  file: string;
  source: string;
}

export function refuse({ file, source }: SourceFile, span: Span | undefined, message: string): never {
  throw new InvalidInput([{ file, source, span, message }]);
}

/** Maps over all items, so that the user hears of every problem at once. */
export function mapCollectingProblems<Item, Output>(items: readonly Item[], load: (item: Item) => Output): Output[] {
  const problems: Problem[] = [];
  const outputs = items.flatMap((item) => {
    try {
      return [load(item)];
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      problems.push(...error.problems);
      return [];
    }
  });
  if (problems.length > 0) throw new InvalidInput(problems);
  return outputs;
}

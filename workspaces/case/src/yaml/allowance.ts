import { LIMITS, withCommas } from "../limits.ts";
import type { Span } from "../position.ts";
import { refuse, type SourceFile } from "../problem.ts";

export type Spend = (values: number, characters: number, span: Span) => void;

/** Counts what a small file grows to, and refuses it before the memory is taken. `cause` is what makes it grow. */
export function allowance(input: SourceFile, cause: string): Spend {
  const spent = { values: 0, characters: 0 };
  return (values, characters, span) => {
    spent.values += values;
    spent.characters += characters;
    if (spent.values <= LIMITS.values && spent.characters <= LIMITS.characters) return;
    const unit = spent.values > LIMITS.values ? "values" : "characters";
    refuse(
      input,
      span,
      `with its ${cause} written out, this file is over the limit of ${withCommas(LIMITS[unit])} ${unit}`,
    );
  };
}

import { parseCase } from "../parse-case.ts";
import { InvalidInput } from "../problem.ts";

export const PLAIN = "title: T\nprompt: P\nturns: [{ say: S }]\n";

export const parse = (source) => parseCase({ id: "group/name", file: "name.yaml", root: ".", source });

export const specOf = (source) => parse(source)[0].sessions[0].spec;

/** Each problem as `line:column message`. */
export function problemsOf(load) {
  try {
    load();
    return [];
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    return error.problems.map(({ span, message }) => (span ? `${span.line}:${span.column} ${message}` : message));
  }
}

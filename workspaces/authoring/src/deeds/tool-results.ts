import { parseJson, resultText } from "standin/judge";

/** What a harness told the model of a call. Each harness has its own words, and some leave the exit code out. */
export interface Told {
  text: string;
  failed: boolean;
  exitCode: number | null;
  timedOut: boolean;
  refused: boolean;
}

const EXIT_CODE = /(?:exit(?:ed)?(?: with)?(?: exit)? (?:code|status)|exit_?code"?):? *(\d+)/i;
const ERROR_START = /^\s*(<\w*error>|error\b|failed\b|could not\b|cannot\b|ENOENT|EACCES|\S+ (verification )?failed)/i;
const TIMED_OUT = /\btimed out\b|exceeded (the )?time(out)?\b/i;
const REFUSAL = /\b(denied|not allowed|not permitted|refused|rejected|requires? approval|blocked)\b/i;
const EDGE_LINES = 4;

function wrapsFailure(original: string): boolean {
  return [parseJson(original)].flat().some((item) => {
    const { error, success } = (item ?? {}) as { error?: unknown; success?: unknown };
    return Boolean(error) || success === false;
  });
}

/** The harness's own words stand before or after the output, which may hold anything. */
function edgesOf(text: string): string[] {
  const lines = text.trim().split("\n");
  const output = lines.findIndex((line, index) => index <= EDGE_LINES + 2 && line === "Output:");
  return output > 0 ? lines.slice(0, output) : [...lines.slice(-EDGE_LINES).reverse(), lines[0] ?? ""];
}

export function readResult(result: { text: string; isError?: boolean }, isCommand: boolean): Told {
  const text = resultText(result.text);
  const edges = edgesOf(text);
  const code = edges.flatMap((line) => EXIT_CODE.exec(line)?.[1] ?? [])[0];
  const exitCode = isCommand && code !== undefined ? Number(code) : null;
  const timedOut = isCommand && (exitCode === 124 || (exitCode === null && edges.some((line) => TIMED_OUT.test(line))));
  const worded = result.isError === true || wrapsFailure(result.text) || ERROR_START.test(text);
  const failed = timedOut || (exitCode === null ? worded : exitCode !== 0);
  return { text, failed, exitCode, timedOut, refused: failed && exitCode === null && REFUSAL.test(edges.join("\n")) };
}

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { type Fixtures, UsageError } from "standin/case";
import { LIMITS } from "standin/case/src/limits.ts";
import { NEVER_SEEDED } from "standin/gateway";
import { visible } from "standin/report";
import { secretsUnder } from "standin/runner";
import { mayHoldSecrets, redactorOf } from "./secrets.ts";

/** A copied folder keeps only whether a file can be run, which is all that these modes say. */
const USUAL_MODES = ["644", "664", "755", "775"];

function filesIn(folder: string, below = ""): string[] {
  return readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) => {
    const path = join(below, entry.name);
    if (NEVER_SEEDED.includes(entry.name)) return [];
    return entry.isDirectory() ? filesIn(folder, path) : entry.isFile() ? [path] : [];
  });
}

/** How the workspace differs from a plain copy of the folder: all that it holds goes into the trace, and to the model. */
export function copyOf(
  folder: string,
  include: string[],
  tell: (line: string) => void,
): { withheld: string[]; files: Fixtures } {
  const paths = filesIn(folder);
  const named = include.map((path) => relative(folder, resolve(folder, path)));
  const missing = named.find((path) => !paths.includes(path));
  if (missing !== undefined) throw new UsageError(visible(`--include: ${folder} has no file ${missing}`));
  const isSecret = secretsUnder(folder);
  const withheld = paths.filter((path) => (mayHoldSecrets(path) || isSecret(path)) && !named.includes(path));
  const redacted: string[] = [];
  const files: Fixtures = {};
  for (const path of paths.filter((one) => !withheld.includes(one))) {
    const stats = statSync(join(folder, path));
    // The session refuses such a folder.
    if (stats.size > LIMITS.fixturesBytes) continue;
    const mode = (stats.mode & 0o777).toString(8).padStart(3, "0");
    const own = readFileSync(join(folder, path), "latin1");
    // A binary file breaks if its bytes move.
    const { redact } = redactorOf([], { keepLength: own.includes("\0") });
    const content = named.includes(path) ? own : redact(own);
    if (content !== own) redacted.push(path);
    if (content !== own || !USUAL_MODES.includes(mode)) {
      files[path] = { hex: Buffer.from(content, "latin1").toString("hex"), mode };
    }
  }
  const lists = { "Not copied, as they may hold secrets": withheld, "Copied with their keys REDACTED": redacted };
  for (const [what, names] of Object.entries(lists))
    if (names.length > 0) tell(visible(`${what} (--include FILE copies one as it is): ${names.join(", ")}`));
  return { withheld, files };
}

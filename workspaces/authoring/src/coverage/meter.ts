import { isUtf8 } from "node:buffer";
import { mkdtempSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Harness } from "standin/runner";
import { instrument, LOADED, type SourceFunction } from "./instrument.ts";
import { runsAsBuilt, sourcesOf } from "./sources.ts";

interface FileCoverage {
  path: string;
  loaded: boolean;
  functions: number;
  ran: number;
  /** Of a file that was loaded. One inside another dead one is counted, and not listed. */
  dead: Omit<SourceFunction, "parent">[];
}

export interface CodeCoverage {
  files: FileCoverage[];
  /** Neither dead nor alive. */
  unmeasured: { path: string; reason: string }[];
}

interface Meter extends Disposable {
  /** The same harness, in whose sandbox a reporting copy lies over each source file. */
  equip(harness: Harness): Harness;
  /** Over all sessions so far. Throws if no file reported. */
  read(): CodeCoverage;
}

/** Each file takes three of the 9000 arguments that bubblewrap allows. */
const MAX_FILES = 2500;

function coverageOf(path: string, functions: SourceFunction[], reported: (index: number) => boolean): FileCoverage {
  const ran = functions.filter((_, index) => reported(index)).length;
  const loaded = ran > 0 || reported(LOADED);
  const dead = functions
    .filter(({ parent }, index) => loaded && !reported(index) && (parent === undefined || reported(parent)))
    .map(({ name, line, column, endLine }) => ({ name, line, column, endLine }))
    .sort((a, b) => a.line - b.line || a.column - b.column);
  return { path, loaded, functions: functions.length, ran, dead };
}

/** Throws, in words for the user, if the harness's code cannot be measured. Its own files are never written. */
export function openMeter(harness: Harness, exclude: readonly string[] = []): Meter {
  const { name } = harness.identity;
  const sources = sourcesOf(harness, exclude);
  if (harness.sandbox !== "bwrap")
    throw new Error("coverage is gathered in the sandbox, which needs bubblewrap; or pass --no-code");
  if (sources.length === 0)
    throw new Error(`no coverage can come from ${name}: it has no JavaScript or TypeScript files; pass --no-code`);
  if (sources.length > MAX_FILES)
    throw new Error(`${name} has over ${MAX_FILES} source files; leave some out with --exclude`);
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "standin-coverage-")));
  const log = join(folder, "log");
  writeFileSync(log, "");

  const unmeasured: CodeCoverage["unmeasured"] = [];
  const measured = sources.flatMap(({ file, path }, number) => {
    try {
      const bytes = readFileSync(file);
      if (!isUtf8(bytes)) throw new Error("it is not UTF-8");
      const made = instrument(path, bytes.toString(), number, log);
      if (!made) return [];
      const copy = join(folder, `${number}`);
      writeFileSync(copy, made.text, { mode: statSync(file).mode });
      return [{ file, path, number, copy, functions: made.functions }];
    } catch (error) {
      unmeasured.push({ path, reason: (error as Error).message });
      return [];
    }
  });

  return {
    equip: ({ mounts, ...rest }) => ({
      ...rest,
      mounts: {
        ...mounts,
        writable: [...(mounts.writable ?? []), log],
        replaced: Object.fromEntries(measured.map(({ file, copy }) => [file, copy])),
      },
    }),
    read() {
      const lines = new Set(readFileSync(log, "utf8").split("\n"));
      const files = measured.map(({ path, number, functions }) =>
        coverageOf(path, functions, (index) => lines.has(`${number} ${index}`)),
      );
      const loaded = files.flatMap(({ path, loaded }) => (loaded ? path : []));
      const built = files.filter(({ path }) => runsAsBuilt(path, loaded));
      const unseen = built.map(({ path }) => ({ path, reason: "the harness seems to run a build of it" }));
      if (loaded.length > 0)
        return { files: files.filter((file) => !built.includes(file)), unmeasured: [...unmeasured, ...unseen] };
      throw new Error(
        `no coverage came from ${name}: none of its ${sources.length} source files reported. ` +
          "It may be a compiled program, run code from outside its folder, or run on a Node older than 20.16",
      );
    },
    [Symbol.dispose]: () => rmSync(folder, { recursive: true, force: true }),
  };
}

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCases } from "standin/case";
import { PACKAGE_ROOT } from "standin/runner";
import { demand, type Figure, medians, type Row } from "./figure.ts";
import { BUN, command, STANDIN } from "./through-standin.ts";

/** The output must hold each of `wanted`. */
async function againstEmpty(args: string[], wanted: string[], folder: string, rounds: number) {
  writeFileSync(join(folder, "empty.ts"), "");
  const standin = async (): Promise<number> => {
    const { ms, stdout } = await command([...STANDIN, ...args], folder);
    const missing = wanted.find((text) => !stdout.includes(text));
    demand(missing === undefined, `the output of standin ${args[0]} lacks ${missing}`);
    return ms;
  };
  await standin();
  const values = await medians(rounds, standin, async () => (await command([...BUN, "empty.ts"], folder)).ms);
  return { against: "an empty Bun script", unit: "ms", values } satisfies Partial<Figure>;
}

export const helpRow: Row = {
  name: "help",
  rounds: 41,
  async measure(folder, rounds) {
    const figure = await againstEmpty(["--help"], ["Usage: standin", "run cases against harnesses"], folder, rounds);
    return [{ ...figure, name: "`standin --help`", target: { atMost: 6 } }];
  },
};

export const listRow: Row = {
  name: "list",
  rounds: 21,
  async measure(folder, rounds) {
    const suite = join(PACKAGE_ROOT, "cases");
    const ids = loadCases([suite]).map(({ id }) => id);
    const figure = await againstEmpty(["list", suite], ids, folder, rounds);
    return [{ ...figure, name: `\`standin list\` of all ${ids.length} cases, warm`, target: { atMost: 15 } }];
  },
};

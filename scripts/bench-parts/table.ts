import { availableParallelism, cpus, release, totalmem } from "node:os";
import { demand, type Figure } from "./figure.ts";

const HEAD = ["| Figure | Against | Medians | Ratio | Target | Met |", "|---|---|---|---|---|---|"];
const MARKER = "<!-- table -->";

function amount(value: number, unit: Figure["unit"]): string {
  return `${value.toLocaleString("en", { maximumSignificantDigits: 3 })}${unit === "/s" ? "" : " "}${unit}`;
}

function lineOf({ name, against, unit, values, target }: Figure): string {
  const sides = values.map((value) => amount(value, unit)).join(", ");
  // A figure that is a difference of two times can drown in noise.
  if (!values.every((value) => value > 0)) return `| ${name} | ${against} | ${sides} | none | | too noisy |`;
  const ratio = values[0] / values[1];
  const [goal, met] =
    "atMost" in target
      ? [`at most ${target.atMost}x`, ratio <= target.atMost]
      : [`at least ${target.atLeast}x`, ratio >= target.atLeast];
  return `| ${name} | ${against} | ${sides} | ${ratio.toFixed(2)}x | ${goal} | ${met ? "yes" : "**no**"} |`;
}

export function tableOf(figures: Figure[]): string {
  return [...HEAD, ...figures.map(lineOf)].join("\n");
}

/** `load` is the machine's load average before the benchmark began. */
export function machineOf(load: number): string {
  const node = Bun.which("node")
    ? `, Node ${String(Bun.spawnSync(["node", "-v"]).stdout)
        .slice(1)
        .trim()}`
    : "";
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 1024 ** 3)} GiB`;
  return `${hardware}; Linux ${release()}, Bun ${Bun.version}${node}. Load average at the start: ${load.toFixed(1)}.`;
}

export function withTable(page: string, table: string): string {
  const [before, , after, ...more] = page.split(MARKER);
  demand(after !== undefined && more.length === 0, `the page needs exactly two ${MARKER} markers`);
  return `${before}${MARKER}\n${table}\n${MARKER}${after}`;
}

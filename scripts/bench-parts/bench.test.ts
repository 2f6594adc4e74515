import { expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { requires } from "../testing/requires.ts";
import { scratchFolders } from "../testing/scratch.ts";
import { onBare } from "./bare.ts";
import { medians } from "./figure.ts";
import { peakMiBOf } from "./peak-memory.ts";
import { tableOf, withTable } from "./table.ts";
import { onStation, passOne } from "./through-standin.ts";
import { THREE_TURNS, writeCase } from "./workloads.ts";

const folderOf = scratchFolders();

test("the sides take turns at going first, and each gets its own median", async () => {
  const order = [];
  const side = (name, samples) => async () => order.push(name) && samples.shift();
  expect(await medians(3, side("a", [1, 90, 2]), side("b", [7, 5, 6]))).toEqual([2, 6]);
  expect(order.join("")).toBe("abbaab");
});

test.each([
  [[3, 2], { atMost: 1.5 }, "| 1.50x | at most 1.5x | yes |"],
  [[3, 2], { atMost: 1.1 }, "| 1.50x | at most 1.1x | **no** |"],
  [[3, 2], { atLeast: 2 }, "| 1.50x | at least 2x | **no** |"],
  [[-3, 2], { atMost: 11 }, "| none | | too noisy |"],
])("%j against the target %j ends in %s", (values, target, ending) => {
  expect(tableOf([{ name: "A", against: "B", unit: "ms", values, target }])).toEndWith(ending);
});

test("the page has a place for the table, and a new table replaces the old", () => {
  const page = readFileSync(join(import.meta.dir, "../../docs/performance.md"), "utf8");
  expect(withTable(withTable(page, "old"), "new")).toBe(withTable(page, "new"));
  expect(withTable(page, "new")).toContain("<!-- table -->\nnew\n<!-- table -->\n\n## Method");
});

test("peak memory is that of the largest process below, and not the benchmark's own", async () => {
  const ballast = Buffer.alloc(300 << 20, 1);
  const holding = (mebibytes) => {
    const script = `const held = Buffer.alloc(${mebibytes} << 20, 1); await Bun.sleep(500); held.at(0)`;
    return peakMiBOf(Bun.spawn(["sh", "-c", '"$@"; true', "sh", process.execPath, "-e", script]));
  };
  const [small, large] = await Promise.all([holding(1), holding(200)]);
  expect(small).toBeWithin(1, 150);
  expect(large).toBeWithin(200, ballast.length >> 20);
});

requires("bwrap")(
  "the bare side gives a time only for a session that did its work",
  async () => {
    const folder = folderOf();
    const testCase = writeCase(join(folder, "case.yaml"), THREE_TURNS);
    await onStation("reference", async (station) => {
      const { trace } = await passOne(testCase, station, folder);
      await onBare(station.harness(), 1, async (bare) => {
        expect(await bare(testCase, trace, 2)).toBeGreaterThan(0);
        writeFileSync(trace, readFileSync(trace, "utf8").replaceAll("well", "lost"));
        await expect(bare(testCase, trace)).rejects.toThrow("result.txt is wrong");
      });
    });
  },
  60_000,
);

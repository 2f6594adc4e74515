// Measures how the viewer scales: the time from a key press to its redraw, and memory, on real traces of several lengths.
import { heapStats } from "bun:jsc";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { storyOf } from "standin/report";
import { readTrace } from "standin/trace";
import type { Viewer } from "../tui/src/effects/viewer.ts";
import { frameOf } from "../tui/src/screen/frame.ts";
import { draw, openViewer } from "../tui/src/start.tsx";
import { STANDIN } from "../tui/src/testing/terminal.ts";

const STEP_COUNTS = [20, 500, 2000];
const ALLOWED_RATIO = 2;
/** Growth in step with the trace gives 1, and quadratic growth 4. The rest is for the noise of measuring a heap. */
const ALLOWED_HEAP_RATIO = 1.25;
const BLOCKS = 8;
const PRESSES = 14;
/** `prepare` is pressed first, and then `keys` over and over. A long trace is read near its end, where requests are largest. */
const DRILLS = {
  step: { prepare: "", keys: "k" },
  "first and last": { prepare: "", keys: "gG" },
  tabs: { prepare: "kk", keys: "]" },
  "whole request": { prepare: "kkd", keys: "k" },
  "raw request": { prepare: "kkdd", keys: "k" },
};

type Drill = (typeof DRILLS)["step"];

interface Measurement {
  openMs: number;
  heapBytes: number;
  medianMs: Record<string, number>;
}

/** Each turn writes a file and every twentieth has a check, so files, checks and history all grow with the trace. */
function record(folder: string, steps: number): string {
  const turns = Array.from({ length: steps / 2 - 2 }, (_, turn) => ({
    write: { path: `notes/${turn}.txt`, content: `note ${turn}\n` },
    result: turn % 20 === 0 ? { lacks: "Error" } : undefined,
  }));
  const settings = { maxTurns: steps, contextWindow: 10_000_000 };
  const spec = {
    title: "A long session",
    timeout: "10m",
    settings,
    prompt: "Take notes.",
    turns: [...turns, { say: "Done." }],
  };
  writeFileSync(join(folder, `${steps}.yaml`), JSON.stringify(spec, null, 2));
  const { exitCode, stdout } = Bun.spawnSync([...STANDIN, "run", `${steps}.yaml`, "--out", "out"], { cwd: folder });
  if (exitCode !== 0) throw new Error(`the session of ${steps} steps did not pass:\n${stdout}`);
  return join(folder, `out/${steps}.reference.jsonl`);
}

function heapInUse(): number {
  Bun.gc(true);
  return heapStats().heapSize;
}

function viewerOf(file: string): Viewer {
  const entry = { case: "long", level: "must" as const, harness: "reference", selector: [], file: "", trace: file };
  const view = { colour: true, width: 120, cwd: "/", command: "standin" };
  const host = { openStation: () => Promise.reject(new Error("the benchmark runs nothing")) };
  return openViewer({ entries: [entry], entry: 0, story: storyOf(readTrace(file)) }, view, host);
}

/** Gives the times of one block of presses, the whole way: bytes on stdin, Ink, the reducer, the frame, bytes on stdout. */
async function rigFor(file: string): Promise<{ block(drill: Drill, number: number): Promise<number[]>; end(): void }> {
  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {}, ref() {}, unref() {} });
  const stdout = Object.assign(new PassThrough(), { isTTY: true, columns: 120, rows: 36 }).resume();
  const viewer = viewerOf(file);
  let drawn = (): void => {};
  const screen = draw(viewer, frameOf, { stdin, stdout, maxFps: 1000, patchConsole: false, onRender: () => drawn() });
  await screen.waitUntilRenderFlush();

  const block = async ({ prepare, keys }: Drill, number: number): Promise<number[]> => {
    const step = Math.max(STEP_COUNTS[0] ?? 0, (viewer.state().story?.steps.length ?? 0) - number * PRESSES);
    viewer.update({ step, tab: "Step", requests: "changes" });
    [...prepare].forEach(viewer.press);
    await Bun.sleep(20);
    const times: number[] = [];
    for (let press = 0; press < PRESSES; press++) {
      const start = performance.now();
      await new Promise<void>((resolve) => {
        drawn = resolve;
        stdin.write(keys.charAt(press % keys.length));
      });
      await screen.waitUntilRenderFlush();
      times.push(performance.now() - start);
    }
    return times;
  };
  return { block, end: screen.unmount };
}

/** The traces take turns in short blocks, so that whatever else the machine does slows them all alike. */
async function measureKeys(files: string[]): Promise<Measurement["medianMs"][]> {
  const rigs = await Promise.all(
    files.map(async (file) => ({ ...(await rigFor(file)), medianMs: {} as Record<string, number> })),
  );
  for (const rig of rigs) await rig.block(DRILLS.step, 0);
  for (const [name, drill] of Object.entries(DRILLS)) {
    const times = rigs.map((): number[] => []);
    for (let number = 0; number < BLOCKS; number++)
      for (const [index, rig] of rigs.entries()) times[index]?.push(...(await rig.block(drill, number)));
    for (const [index, rig] of rigs.entries())
      rig.medianMs[name] = times[index]?.sort((a, b) => a - b)[(BLOCKS * PRESSES) / 2] ?? Number.NaN;
  }
  for (const rig of rigs) rig.end();
  return rigs.map(({ medianMs }) => medianMs);
}

/** What stays in memory once every step has been on the screen. Ink is left out: its own caches would drown it. */
function measureOpening(file: string): Pick<Measurement, "openMs" | "heapBytes"> {
  const before = heapInUse();
  const began = performance.now();
  const viewer = viewerOf(file);
  const openMs = performance.now() - began;
  const steps = viewer.state().story?.steps ?? [];
  for (const { number } of steps) frameOf({ ...viewer.state(), step: number });
  const heapBytes = heapInUse() - before;
  void viewer.close();
  return { openMs, heapBytes };
}

function report(rows: (Measurement & { steps: number; bytes: number })[]): boolean {
  const [small, middle, large] = rows;
  if (!small || !middle || !large) return false;
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(2);
  const ratios = Object.keys(DRILLS).map(
    (name) => (large.medianMs[name] ?? Number.NaN) / (small.medianMs[name] ?? Number.NaN),
  );
  const columns = (cell: (row: (typeof rows)[number]) => string | undefined): object =>
    Object.fromEntries(rows.map((row) => [`${row.steps} steps`, cell(row)]));
  console.table({
    ...Object.fromEntries(
      Object.keys(DRILLS).map((name, index) => [
        `${name}, ms`,
        { ...columns((row) => row.medianMs[name]?.toFixed(1)), ratio: ratios[index]?.toFixed(2) },
      ]),
    ),
    "reading and judging, ms": columns((row) => row.openMs.toFixed(0)),
    "trace, MB": { ...columns((row) => megabytes(row.bytes)), ratio: (large.bytes / small.bytes).toFixed(2) },
    "heap, MB": {
      ...columns((row) => megabytes(row.heapBytes)),
      ratio: (large.heapBytes / small.heapBytes).toFixed(2),
    },
  });
  // The fixed cost of the program would hide any growth, so what each longer trace adds is compared too.
  const added = [middle, large].map((row) => (row.heapBytes - small.heapBytes) / (row.bytes - small.bytes));
  console.log(
    `Heap added for each byte of trace: ${added.map((bytes, index) => `${bytes.toFixed(1)} at ${STEP_COUNTS[index + 1]} steps`).join(", ")}`,
  );
  return (
    ratios.every((ratio) => ratio <= ALLOWED_RATIO) && (added[1] ?? Infinity) <= (added[0] ?? 0) * ALLOWED_HEAP_RATIO
  );
}

const [task, ...files] = process.argv.slice(2);

/** A process for each task, so that none inherits another's heap. */
function inChild<Value>(...args: string[]): Value {
  const env = { ...process.env, FORCE_COLOR: "1" };
  return JSON.parse(
    Bun.spawnSync([process.execPath, import.meta.path, ...args], { env, stderr: "inherit" }).stdout.toString(),
  );
}

if (task) {
  console.log(JSON.stringify(task === "keys" ? await measureKeys(files) : measureOpening(files[0] ?? "")));
} else {
  const folder = mkdtempSync(join(tmpdir(), "standin-bench-"));
  try {
    const traces = STEP_COUNTS.map((steps) => record(folder, steps));
    const medians = inChild<Measurement["medianMs"][]>("keys", ...traces);
    const rows = traces.map((file, index) => ({
      ...inChild<Measurement>("opening", file),
      medianMs: medians[index] ?? {},
      steps: readTrace(file).steps,
      bytes: statSync(file).size,
    }));
    process.exitCode = report(rows) ? 0 : 1;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

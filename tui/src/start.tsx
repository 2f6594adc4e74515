/** @jsxImportSource react */
import { type Instance, type RenderOptions, render } from "ink";
import type { Comparison, RequestView, Story, View } from "standin/report";
import type { Host } from "./effects/store.ts";
import { createViewer, type Farewell, type Viewer } from "./effects/viewer.ts";
import { compared, opened, toStep } from "./model/moves.ts";
import { type Entry, initialState, type State } from "./model/state.ts";
import { frameOf } from "./screen/frame.ts";
import { type Frame, Screen, type Shown, type Sized } from "./screen/screen.tsx";

/** What the viewer shows first. An entry without a trace is run live. */
export interface Opening {
  entries: Entry[];
  entry: number;
  /** The entry's story, if it has been read already. */
  story?: Story;
  step?: number;
  requests?: RequestView;
  comparison?: Comparison;
}

export function openViewer(opening: Opening, view: View, host: Host): Viewer {
  const { entries, entry, story, step, requests = "changes", comparison } = opening;
  const state: State = { ...initialState(view, process.stdout.rows || 24, entries, entry), requests, ...opened(story) };
  const viewer = createViewer(
    { ...state, ...(step && toStep(state, step)), ...(comparison && compared(comparison)) },
    host,
  );
  if (!story) void viewer.perform(entries[entry]?.trace ? { type: "open" } : { type: "rerun", pace: "paused" });
  return viewer;
}

export function draw<Of extends Sized>(viewer: Shown<Of>, frame: Frame<Of>, options: RenderOptions = {}): Instance {
  const fullScreen = { interactive: true, alternateScreen: true, incrementalRendering: true, exitOnCtrlC: false };
  return render(<Screen viewer={viewer} frameOf={frame} />, { ...fullScreen, maxFps: 60, ...options });
}

/** Takes the terminal until `left` settles, and restores it however that ends. Undefined if Ink ended first. */
export async function onScreen<Of extends Sized, Value>(
  viewer: Shown<Of>,
  frame: Frame<Of>,
  interrupt: () => void,
  left: Promise<Value>,
): Promise<Value | undefined> {
  // While an editor has the terminal, Ctrl-C is meant for it.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
    process.on(signal, () => (signal !== "SIGINT" || !viewer.isEditing()) && interrupt());
  const crashed = new Promise<never>((_, reject) =>
    process.on("uncaughtException", reject).on("unhandledRejection", reject),
  );
  const screen = draw(viewer, frame);
  try {
    return await Promise.race([left, crashed, screen.waitUntilExit().then(() => undefined)]);
  } finally {
    screen.unmount();
  }
}

/** Shows the viewer until the user leaves it. However that happens, the terminal is restored and the harness ended. */
export async function showViewer(
  opening: Opening,
  view: View,
  host: Host,
): Promise<{ farewell: Farewell; entry?: Entry }> {
  const viewer = openViewer(opening, view, host);
  try {
    const farewell = await onScreen(viewer, frameOf, () => void viewer.perform({ type: "interrupt" }), viewer.left);
    const { entries, live } = viewer.state();
    return { farewell: farewell ?? "interrupt", entry: live && entries[live.entry] };
  } finally {
    await viewer.close();
  }
}

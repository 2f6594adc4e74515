import { closeSync, createReadStream, writeFile } from "node:fs";
import { openPipe, openTerminal } from "./libc.ts";
import type { Launch } from "./protocol.ts";
import { holdPipe } from "./reader.ts";

export type OnOutput = (stream: "stdout" | "stderr", text: string) => void;

interface Streams {
  forChild: (number | "ignore")[];
  /** Closes our copies of the child's ends, so that its exit is the end of its output. */
  handOver(): void;
  type(text: string): void;
  endInput(): void;
  dropReader(): void;
  /** Waits for the last of the output. */
  close(): Promise<void>;
}

const PATIENCE_MS = 2000;

async function forward(
  chunks: AsyncIterable<Uint8Array>,
  stream: "stdout" | "stderr",
  onOutput: OnOutput,
): Promise<void> {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const emit = (text: string): void => void (text && onOutput(stream, text));
  try {
    for await (const chunk of chunks) emit(decoder.decode(chunk, { stream: true }));
  } catch (error) {
    // This is how a terminal says that its last user has gone.
    if ((error as NodeJS.ErrnoException).code !== "EIO") throw error;
  }
  emit(decoder.decode());
}

/** A child may leave without reading its input, which is no fault of ours. */
function send(descriptor: number, text: string): Promise<void> {
  return new Promise((resolve) => writeFile(descriptor, text, () => resolve()));
}

function closing(ours: Set<number>, busy: () => Promise<unknown>[]): () => Promise<void> {
  return async () => {
    await Promise.race([Promise.all(busy()), Bun.sleep(PATIENCE_MS)]);
    for (const descriptor of ours) closeSync(descriptor);
    ours.clear();
  };
}

function onTerminal({ columns, rows }: NonNullable<Launch["terminal"]>, onOutput: OnOutput): Streams {
  const { master, slave } = openTerminal(columns, rows);
  const ours = new Set([master]);
  // Bun.file would try to seek in a terminal.
  const output = forward(createReadStream("", { fd: master, autoClose: false }), "stdout", onOutput);
  let typing = Promise.resolve();
  return {
    forChild: [slave, slave, slave],
    handOver: () => closeSync(slave),
    type(text) {
      typing = typing.then(() => (ours.has(master) ? send(master, text) : undefined));
    },
    endInput() {},
    dropReader() {},
    close: closing(ours, () => [output, typing]),
  };
}

function onPipes({ stdin, reader }: Launch, onOutput: OnOutput): Streams {
  const [out, err, input] = [openPipe(), openPipe(), stdin && openPipe()];
  const ours = new Set([out.read, err.read, ...(input ? [input.write] : [])]);
  const read = (): Promise<void> => forward(Bun.file(out.read).stream(), "stdout", onOutput);
  const closeOurs = (descriptor: number): void => void (ours.delete(descriptor) && closeSync(descriptor));
  const held = reader && holdPipe(reader, out.write, { read, close: () => closeOurs(out.read) });
  const busy = [held?.done ?? read(), forward(Bun.file(err.read).stream(), "stderr", onOutput)];
  let typing = Promise.resolve();
  const withInput = (use: (descriptor: number) => Promise<void> | void): void => {
    typing = typing.then(() => (input && ours.has(input.write) ? use(input.write) : undefined));
  };
  const type = (text: string): void => withInput((descriptor) => send(descriptor, text));
  const endInput = (): void => withInput(closeOurs);
  type(stdin?.text ?? "");
  if (!stdin?.open) endInput();
  const forChild = [input?.read ?? ("ignore" as const), out.write, err.write];
  return {
    forChild,
    handOver() {
      for (const end of forChild) if (end !== "ignore" && !(held && end === out.write)) closeSync(end);
    },
    type,
    endInput,
    dropReader: () => held?.drop(),
    close() {
      held?.release();
      return closing(ours, () => [...busy, typing])();
    },
  };
}

export function openStreams(launch: Launch, onOutput: OnOutput): Streams {
  return launch.terminal ? onTerminal(launch.terminal, onOutput) : onPipes(launch, onOutput);
}

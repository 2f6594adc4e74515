import { chmodSync, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Storage } from "standin/case";
import { LIMITS } from "standin/case/src/limits.ts";
import { type Exchange, startServer } from "standin/model/src/server.ts";
import type { Clock } from "../clock/clock.ts";
import { now } from "../clock/now.ts";
import type { McpHost } from "../mcp/http.ts";
import { commandLineOf } from "../process-table.ts";
import { openBesides } from "./beside.ts";
import { trackChanges } from "./changes.ts";
import { type Child, startChild } from "./child.ts";
import { runChore, type WithChild } from "./chore.ts";
import { damageFiles, filesMatching } from "./damage.ts";
import { lstatOrNothing, octal, realPathInside } from "./file-state.ts";
import { makeFolders, removeFolders, writeFiles } from "./folders.ts";
import { type Lateness, watchLateness } from "./lateness.ts";
import { observe } from "./observe.ts";
import { packWorkspace } from "./pack.ts";
import { type MemoryWatch, watchPeakMemory } from "./peak-memory.ts";
import {
  type Ground,
  type HarnessLaunch,
  type Launch,
  type Notice,
  type Overrun,
  offSeam,
  type SlotCalls,
  type SlotConfig,
} from "./protocol.ts";
import { type Service, withService } from "./service.ts";
import { openStorage } from "./storage.ts";
import type { OnOutput } from "./streams.ts";

const POLL_MS = 5;

type Handlers = {
  [Name in Exclude<keyof SlotCalls, "open">]: (
    ...parameters: Parameters<SlotCalls[Name]>
  ) => ReturnType<SlotCalls[Name]> | Promise<ReturnType<SlotCalls[Name]>>;
};

export interface OpenSession {
  opened: ReturnType<SlotCalls["open"]>;
  handlers: Handlers;
}

/** The slot's half of a session. It knows nothing of cases: it does as the host says, and tells what it sees. */
export async function openSession(config: SlotConfig & Ground, notify: (notice: Notice) => void): Promise<OpenSession> {
  // Only those still open: a long session's requests would fill the memory.
  const exchanges = new Map<number, Exchange>();
  const numbers = new WeakMap<Exchange, number>();
  let requests = 0;
  /** Requests whose reply has not been played to its end. */
  const inFlight = new Set<Exchange>();
  let child: Child | undefined;
  let clock: Clock | undefined;
  let mcp: McpHost | undefined;
  let lateness: Lateness | undefined;
  let memory: MemoryWatch | undefined;
  let service: Service | undefined;
  let closing = false;

  const server = await startServer({
    onRequest(exchange) {
      const number = requests++;
      lateness?.asked(number);
      const at = now();
      exchanges.set(number, exchange);
      numbers.set(exchange, number);
      inFlight.add(exchange);
      clock?.account();
      memory?.asked();
      notify({ type: "request", at, exchange: number, http: exchange.request, changes: scan(false) });
    },
    onHangUp(exchange) {
      inFlight.delete(exchange);
      const number = numbers.get(exchange) ?? -1;
      lateness?.settled(number);
      notify({ type: "hang-up", at: now(), exchange: number });
    },
    onRefusal(exchange, later) {
      const number = numbers.get(exchange) ?? -1;
      notify({ type: "refusal", at: now(), exchange: number });
      if (later > 0) notify({ type: "late", at: now(), cause: "outage", duration: 0, exchange: number });
    },
    onTooLarge: () => notify({ type: "over-limit", at: now(), reason: "request-too-large" }),
  });
  const { port } = new URL(server.url);
  const proxy = config.proxy ? await (await import("./proxy.ts")).startProxy(Number(port)) : undefined;
  const layout = makeFolders(config.sandbox !== undefined, config);
  const { root, folders, temporary } = layout;
  const storage = openStorage(layout);
  const changes = trackChanges(folders);
  const scan: typeof changes = (idle) => (storage.hidesWorkspace() ? [] : changes(idle));
  const { endAll: endBesides, atWork, ...besides } = openBesides(config, layout);

  const ownPids = (): number[] => {
    const ofService = service?.pids() ?? [];
    return (child?.pids() ?? []).filter((pid) => !ofService.includes(pid));
  };
  const look = (written: string): ReturnType<typeof observe> => {
    const path = resolve(folders.workspace, written);
    const [state, mode] = [observe(path, root, child === undefined), storage.modeBefore(path)];
    return state && mode ? { ...state, mode: octal(mode) } : state;
  };

  const withChild: WithChild = async (launch, onOutput, use) => {
    const started = startChild(launch, config, layout, onOutput);
    child = started;
    try {
      return await use(started);
    } finally {
      await endBesides();
      await started.finish();
      server.dropConnections();
      inFlight.clear();
      child = undefined;
      await storage.mendAll();
      // What comes next starts there, even if a command has removed it.
      if (!closing && !lstatOrNothing(folders.workspace)) mkdirSync(folders.workspace, { recursive: true });
    }
  };

  const preloaded = async (launch: Launch): Promise<Launch> => {
    const { openClock } = await import("../clock/clock.ts");
    const onSkip = (duration: number): void => notify({ type: "skip", at: now(), duration });
    clock ??= await openClock(resolve(root, "clock"), server.url, onSkip);
    return { ...launch, env: clock.begin(launch.env), shared: [clock.folder] };
  };

  /** Input that comes while the clock or the storage is being set up is for the harness that is about to start. */
  let starting: Promise<Launch> | undefined;
  const changeStorage = async (states: Storage): Promise<void> => {
    await storage.set(states);
    notify({ type: "storage", at: now(), states });
  };
  const prepared = async (launch: HarnessLaunch, preload?: boolean): Promise<Launch> => {
    if (launch.storage) await changeStorage(launch.storage);
    return preload ? preloaded(launch) : launch;
  };
  const runHarness: Handlers["run"] = async (order) => {
    const { awaitedFile, leftoverGraceMs, keepsAllOutput, preload, punctual } = order;
    starting = preload || order.storage ? prepared(order, preload) : undefined;
    const plain = starting ? await starting : order;
    service = order.service === undefined ? undefined : withService(order.service, plain, root);
    const launch = service?.launch ?? plain;
    let written = 0;
    const forward: OnOutput = (stream, text) => {
      if (written > LIMITS.output) return;
      if (keepsAllOutput || written <= LIMITS.keptOutput) notify({ type: "output", at: now(), stream, text });
      written += text.length;
      if (written > LIMITS.output) notify({ type: "over-limit", at: now(), reason: "output-flood" });
    };
    const startedAt = now();
    return withChild(launch, forward, async (started) => {
      const watch = (): void => {
        if (!awaitedFile || !lstatOrNothing(resolve(folders.workspace, awaitedFile))) return;
        clearInterval(watcher);
        notify({ type: "file-appeared", at: now() });
      };
      const watcher = awaitedFile ? setInterval(watch, POLL_MS) : undefined;
      lateness = punctual && watchLateness(notify, { startedAt, starvedMs: started.starvedMs, ...punctual });
      let overrun: Overrun | undefined;
      let running = true;
      void started.overran.then((found) => {
        overrun = found;
        // After the exit it only cuts short the wait for leftovers, which must still be counted.
        if (!running) return;
        if (found.reason) notify({ type: "over-limit", at: now(), reason: found.reason });
        started.stop();
      });
      const code = await started.exited.finally(() => {
        running = false;
        clearInterval(watcher);
        lateness?.close();
        lateness = undefined;
      });
      const at = now();
      clock?.account();
      notify({ type: "exited", at });
      if (overrun && !overrun.reason) throw new Error(`the harness was stopped, as it ${overrun.deed}`);
      if (code === null) return { code, at, leftovers: [] };
      // A child that was told to end just before the exit needs a moment to do so.
      while (!overrun && now() < at + leftoverGraceMs && ownPids().length > 0) await Bun.sleep(POLL_MS);
      return { code, at, leftovers: ownPids().map(commandLineOf), serviceSurvived: await service?.survived() };
    });
  };
  const run: Handlers["run"] = async (order) => {
    memory = order.memory && watchPeakMemory(ownPids, order.memory.serverFolder);
    try {
      const exit = await runHarness(order);
      storage.assertRoom();
      return { ...exit, memory: memory?.close() };
    } finally {
      memory?.close();
      [memory, service] = [undefined, undefined];
    }
  };

  const handlers: Handlers = {
    execute: (chore) => runChore(chore, withChild),
    run,
    ...besides,
    write: (files) => writeFiles(files, layout),
    // A reply may be decided just as the harness ends, and then nothing would mend the storage.
    storage: (states) => child && changeStorage(states),
    async serveMcp(servers) {
      const { openMcpHost } = await import("../mcp/http.ts");
      mcp ??= await openMcpHost(
        (file) => realPathInside(dirname(file), root) !== undefined,
        ({ message }) => notify({ type: "reply-failed", at: now(), message }),
      );
      mcp.serve(servers);
      return mcp.origin;
    },
    scan: () => scan(child === undefined),
    observe: (paths) => Object.fromEntries(paths.map((path) => [path, look(path)])),
    reply({ exchange: number, wire }) {
      const exchange = exchanges.get(number);
      lateness?.settled(number);
      const ends = wire.ending !== "stall" && wire.ending !== "keep-alive";
      void exchange?.respond({ ...wire, chunks: offSeam(wire.chunks) }).then(
        () => ends && inFlight.delete(exchange),
        ({ message }: Error) => notify({ type: "reply-failed", at: now(), message }),
      );
      if (wire.ending !== "stall") exchanges.delete(number);
    },
    extend({ exchange, chunks, ending }) {
      void exchanges.get(exchange)?.extend({ chunks: offSeam(chunks), ending });
      if (ending !== "stall") exchanges.delete(exchange);
    },
    unlock: () => chmodSync(folders.workspace, 0o755),
    pack: (order) => packWorkspace(folders.workspace, order),
    signal: ({ name, to }) => child?.signal(name, to) ?? false,
    async type(text) {
      if (!child) await starting;
      return child?.type(text);
    },
    endInput: () => child?.endInput(),
    dropReader: () => child?.dropReader(),
    running: () => [...ownPids().map(commandLineOf), ...atWork()],
    findAtHome: (glob) => filesMatching(folders.home, glob),
    damage: ({ glob, kind }) => damageFiles(folders.home, glob, kind),
    starvedMs: () => child?.starvedMs() ?? 0,
    isAtWork: () => child?.isAtWork() ?? false,
    lateMs: () => lateness?.totalMs() ?? 0,
    skip(order) {
      const known = requests;
      return clock?.skip(order, () => !mcp && inFlight.size === 0 && requests === known);
    },
    clockReached: () => clock?.isReached() ?? false,
    stop: () => child?.stop(),
    async close() {
      closing = true;
      child?.stop();
      await endBesides();
      await child?.finish();
      clock?.close();
      mcp?.close();
      proxy?.close();
      await storage.mendAll();
      removeFolders(layout);
      await server.close();
    },
  };
  const url = config.modelHost ? `http://${config.modelHost}:${port}` : server.url;
  return { opened: { folders, url, temporary, proxy: proxy?.url }, handlers };
}

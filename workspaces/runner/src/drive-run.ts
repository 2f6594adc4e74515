import { stripVTControlCharacters } from "node:util";
import { flattenExpectation, type PlannedRun, type SideRule } from "standin/case";
import { readRequest, renderAncillary, renderReply, sideKindOf } from "standin/model";
import type { RequestEvent, StopReason } from "standin/trace";
import type { Slot } from "./connect-slot.ts";
import type { Answer, Recorder, ReplySource, RunControls } from "./reply-source.ts";
import { type Launch, type Notice, now } from "./slot/protocol.ts";
import { startWatchdog } from "./watchdog.ts";

/** On top of the turns that the script counts out. */
const MAX_EXTRA_REQUESTS = 1000;
/** A reply released at the instant of a signal would race the harness's handler, and blame it for losing. */
const SIGNAL_HEAD_START_MS = 300;
const LEFTOVER_GRACE_MS = 2000;

/** What the runs of one session share. */
export interface Stage {
  slot: Slot;
  source: ReplySource;
  record: Recorder;
  sideRules: SideRule[];
  requests: number;
  lastReplyAt?: number;
}

function controlsOf({ slot, record }: Stage, pause: () => () => number, isOver: () => boolean): RunControls {
  return {
    async signal(name, to) {
      const at = now();
      if (await slot.call("signal", { name, to })) record({ type: "signal", signal: name, to }, at);
    },
    hold(waiting) {
      const resume = pause();
      return waiting.finally(() => {
        const duration = Math.round(resume());
        if (!isOver()) record({ type: "pause", duration });
      });
    },
    async readFile(path) {
      const content = (await slot.call("observe", [path]))[path]?.content;
      return content === undefined ? undefined : Buffer.from(content, "base64").toString();
    },
  };
}

/** Starts the harness once, answers it, and records all until it has ended. */
export async function driveRun(stage: Stage, run: PlannedRun, index: number, launch: Launch): Promise<void> {
  const { slot, record } = stage;
  const numbers = new Map<number, number>();
  const requestLimit = run.turns.reduce(
    (sum, { times }) => sum + (typeof times === "number" ? times : 1),
    MAX_EXTRA_REQUESTS,
  );
  let mainRequests = 0;
  let stopped = false;
  let over = false;
  let benchFault: unknown;
  let awaited = run.signal;
  const recentOutput = { stdout: "", stderr: "" };

  const fail = (error: unknown): void => {
    if (over) return;
    benchFault ??= error;
    stopped = true;
    slot.call("stop").catch(() => {});
  };
  const stop = (reason: StopReason): void => {
    if (stopped || over) return;
    stopped = true;
    record({ type: "stop", reason });
    slot.call("stop").catch(fail);
  };
  const watchdog = startWatchdog(run.timeoutMs, () => stop("timeout"));
  const controls = controlsOf(stage, watchdog.pause, () => over);
  const sendAwaitedSignal = async (): Promise<void> => {
    const signal = awaited;
    awaited = undefined;
    if (signal) await controls.signal(signal.send, signal.to ?? "group");
  };

  const answer = async ({ exchange, http, changes, at }: Notice & { type: "request" }): Promise<void> => {
    if (changes.length > 0) record({ type: "files", cause: "harness", changes }, at);
    if (stopped) return;
    const incoming = readRequest(http);
    const { dialect, conversation, violations } = incoming;
    const side = sideKindOf(incoming, http, stage.sideRules);
    const request: RequestEvent = {
      type: "request",
      number: ++stage.requests,
      side,
      http,
      dialect,
      conversation,
      violations,
    };
    numbers.set(exchange, request.number);
    record(request, at);
    if (numbers.size > requestLimit) return stop("request-flood");

    let answered: Answer;
    if (incoming.endpoint === "generate") {
      const signalDue = side === undefined && ++mainRequests === awaited?.when.request;
      answered = await stage.source({
        request,
        run: index,
        sinceReplyMs: stage.lastReplyAt && at - stage.lastReplyAt,
        controls,
      });
      if (!answered) return stop("script-ended");
      if (signalDue) await sendAwaitedSignal().then(() => Bun.sleep(SIGNAL_HEAD_START_MS));
    }
    if (stopped || over) return;
    const wire = answered ? renderReply(incoming, answered.reply, request.number) : renderAncillary(incoming);
    const { status, headers, ending } = wire;
    if (side === undefined) stage.lastReplyAt = now();
    const body = Buffer.concat(wire.chunks).toString();
    record({ type: "reply", request: request.number, ...answered, http: { status, headers, body, ending } });
    const chunks = wire.chunks.map((chunk) => Buffer.from(chunk).toString("base64"));
    await slot.call("reply", { exchange, wire: { ...wire, chunks } });
  };

  const handle = async (notice: Notice): Promise<void> => {
    if (notice.type === "request") return answer(notice);
    if (notice.type === "over-limit") return stop(notice.reason);
    if (notice.type === "file-appeared") return sendAwaitedSignal();
    if (notice.type === "hang-up") {
      const request = numbers.get(notice.exchange);
      if (request && !stopped) record({ type: "hang-up", request }, notice.at);
      return;
    }
    record({ type: "output", stream: notice.stream, text: notice.text }, notice.at);
    const wanted = awaited?.when.output;
    if (!wanted) return;
    recentOutput[notice.stream] = recentOutput[notice.stream].slice(-4096 - wanted.length) + notice.text;
    if (stripVTControlCharacters(recentOutput[notice.stream]).includes(wanted)) await sendAwaitedSignal();
  };

  slot.onNotice = (notice) => void handle(notice).catch(fail);
  record({ type: "run", index, command: launch.command });
  const countsLeftovers = flattenExpectation(run.expect).some(({ leftovers }) => leftovers !== undefined);
  const exit = await slot
    .call("run", {
      ...launch,
      awaitedFile: awaited?.when.file,
      leftoverGraceMs: countsLeftovers ? LEFTOVER_GRACE_MS : 0,
    })
    .finally(() => {
      over = true;
      watchdog.cancel();
    });
  const changes = await slot.call("scan");
  if (changes.length > 0) record({ type: "files", cause: "harness", changes }, exit.at);
  if (benchFault) throw benchFault;
  record({ type: "exit", code: stopped ? null : exit.code, leftovers: exit.leftovers }, exit.at);
}

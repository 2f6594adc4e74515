import * as acp from "@agentclientprotocol/sdk";
import { type Answer, type Fixture, fixtureBytes, type PromptEnding } from "standin/case";
import { asObject, pictureOf } from "standin/model";
import { Obstacle } from "standin/trace";
import { type Driver, type DriverContext, RunOver } from "../driver.ts";
import { openLink } from "./link.ts";
import { serveFiles, serveTerminals } from "./services.ts";
import { callText, errorText, updateText } from "./shown.ts";

/** Options are known by kind, since their ids and their order differ. */
const OPTION_KINDS: Record<Answer, acp.PermissionOptionKind[]> = {
  approve: ["allow_once"],
  "approve-always": ["allow_always"],
  refuse: ["reject_once", "reject_always"],
};
const ENDINGS: Record<string, PromptEnding> = { end_turn: "done", cancelled: "cancelled" };

interface Question {
  number: number;
  text: string;
  options: acp.PermissionOption[];
  settle(outcome: acp.RequestPermissionOutcome): void;
}

/** A prompt, with the messages that were sent while it was at work. */
interface Work {
  sent: number;
  unanswered: number;
  ends: PromptEnding;
  shown: string;
  isCancelled: boolean;
  /** Why the agent would not take a message while it was busy. */
  refusedSteer?: string;
}

function noWork(): Work {
  return { sent: 0, unanswered: 0, ends: "done", shown: "", isCancelled: false };
}

function imageBlock(fixture: Fixture = ""): acp.ContentBlock {
  const bytes = fixtureBytes(fixture);
  return { type: "image", mimeType: pictureOf(bytes)?.mediaType ?? "image/png", data: bytes.toString("base64") };
}

/** An editor, as an ACP agent meets it. */
export function openDriver(context: DriverContext): Driver {
  const { stage, run, cwd, mode, adapter, fixtures, until } = context;
  const offered = run.client ?? [];
  const questions = new Set<Question>();
  let work = noWork();
  let [sessionId, asked] = ["", 0];
  let capabilities: acp.AgentCapabilities = {};

  const show = (text: string, isSaid = false): void => {
    work.shown += text;
    if (isSaid && text) stage.record({ type: "output", stream: "stdout", text });
  };
  const link = openLink(context, ({ method, params }) => {
    const { update, sessionId: addressee } = asObject(params);
    const { text, isSaid } = updateText(asObject(update));
    if (method === "session/update" && addressee === sessionId && work.unanswered > 0) show(text, isSaid);
  });

  const app = acp.client({ name: "standin" }).onRequest("session/request_permission", async ({ params, signal }) => {
    if (work.isCancelled) return { outcome: { outcome: "cancelled" } };
    const { promise, resolve: settle } = Promise.withResolvers<acp.RequestPermissionOutcome>();
    const question = { number: ++asked, text: callText(params.toolCall), options: params.options, settle };
    show(`\n${question.text}\n`);
    questions.add(question);
    signal.addEventListener("abort", () => settle({ outcome: "cancelled" }));
    return { outcome: await promise.finally(() => questions.delete(question)) };
  });
  if (offered.includes("fs")) serveFiles(app, context);
  if (offered.includes("terminal")) serveTerminals(app, context);
  const connection = app.connect(link.stream);
  const { agent } = connection;

  /** A request that ends with the run, if not before. */
  const settled = async <Value>(request: Promise<Value>): Promise<Value> => {
    let isSettled = false;
    const mark = (): boolean => (isSettled = true);
    request.then(mark, mark);
    await until(() => isSettled);
    return request;
  };
  const required = <Value>(method: string, request: Promise<Value>): Promise<Value> =>
    settled(request).catch((failure: unknown) => {
      if (failure instanceof RunOver) throw failure;
      throw new Obstacle("error", `${adapter.name} refuses ${method}: ${errorText(failure)}. ${link.lastWords()}`);
    });
  const setMode = async (): Promise<void> => {
    if (mode) await required(`the mode "${mode}"`, agent.request("session/set_mode", { sessionId, modeId: mode }));
  };

  const send = (text: string, images: acp.ContentBlock[] = []): void => {
    const own = work;
    const [isSteer, place] = [own.unanswered++ > 0, ++own.sent];
    const end = (ends: PromptEnding, remark = ""): void => {
      show(`${remark && `\n${remark}`}\n`, true);
      own.unanswered--;
      // An agent may break off one message for the next, and say so only after it has answered that one.
      if (ends === "cancelled" && !own.isCancelled && place < own.sent) return;
      // It may also take the second into the first, whose end then counts.
      if (isSteer || own.ends === "done") own.ends = ends;
    };
    agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }, ...images] }).then(
      ({ stopReason }) => end(ENDINGS[stopReason] ?? "error", ENDINGS[stopReason] ? "" : stopReason),
      (failure: unknown) => {
        if (connection.signal.aborted) return;
        if (isSteer && own.unanswered > 1) own.refusedSteer = errorText(failure);
        end("error", errorText(failure));
      },
    );
  };

  return {
    launch: { stdin: { text: "", open: true } },
    hear: link.hear,
    lastWords: link.lastWords,
    async start() {
      const fs = offered.includes("fs");
      const greeting = agent.request("initialize", {
        protocolVersion: acp.PROTOCOL_VERSION,
        clientCapabilities: { fs: { readTextFile: fs, writeTextFile: fs }, terminal: offered.includes("terminal") },
      });
      const { protocolVersion, agentCapabilities } = await required("initialize", greeting);
      if (protocolVersion !== acp.PROTOCOL_VERSION)
        throw new Obstacle(
          "error",
          `${adapter.name} speaks version ${protocolVersion} of ACP, and Standin ${acp.PROTOCOL_VERSION}`,
        );
      capabilities = agentCapabilities ?? {};
      if (run.resume) return;
      ({ sessionId } = await required("session/new", agent.request("session/new", { cwd, mcpServers: [] })));
      stage.acpSessions = { ...stage.acpSessions, [cwd]: sessionId };
      await setMode();
    },
    async resume() {
      const { loadSession, sessionCapabilities } = capabilities;
      const place = [...run.path, "resume"];
      if (!loadSession && !sessionCapabilities?.resume)
        throw new Obstacle("unsupported", `over ACP, ${adapter.name} offers no way to load a session`, place);
      sessionId = stage.acpSessions?.[cwd] ?? "";
      if (!sessionId)
        throw new Obstacle("unsupported", "over ACP, a session is loaded by its id, and this folder has none", place);
      const loading = agent.request(loadSession ? "session/load" : "session/resume", {
        sessionId,
        cwd,
        mcpServers: [],
      });
      const isLoaded = await settled(
        loading.then(
          () => true,
          () => false,
        ),
      );
      if (isLoaded) await setMode();
      return isLoaded;
    },
    async prompt({ prompt: text, images, path }) {
      if (images && !capabilities.promptCapabilities?.image)
        throw new Obstacle("unsupported", `over ACP, ${adapter.name} takes no images`, [...path, "images"]);
      work = noWork();
      send(
        text,
        images?.map((image) => imageBlock(fixtures?.[image])),
      );
    },
    async phase() {
      const { unanswered, ends, shown, refusedSteer } = work;
      if (refusedSteer !== undefined)
        throw new Obstacle(
          "unsupported",
          `over ACP, ${adapter.name} takes no message while it is busy: ${refusedSteer}`,
        );
      if (unanswered === 0) return { is: "ended", ends, shown };
      const [question] = questions;
      return question ? { is: "asking", number: question.number, text: question.text } : { is: "busy" };
    },
    async answer(answer) {
      const [question] = questions;
      if (!question) return;
      const [option] = OPTION_KINDS[answer].flatMap((wanted) => question.options.filter(({ kind }) => kind === wanted));
      if (!option) throw new Obstacle("unsupported", `the question of ${adapter.name} has no option for ${answer}`);
      questions.delete(question);
      question.settle({ outcome: "selected", optionId: option.optionId });
    },
    steer: async (text) => send(text),
    async cancel() {
      work.isCancelled = true;
      // The protocol wants the notification first, and then an answer to each open question.
      await agent.notify("session/cancel", { sessionId });
      for (const question of questions) question.settle({ outcome: "cancelled" });
      questions.clear();
    },
    quit: () => stage.slot.call("endInput"),
    finish: async () => link.flush(),
    close: () => connection.close(),
  };
}

import { plural } from "standin/judge";
import type { Call, Part } from "standin/trace";
import type { Note } from "../script.ts";
import type { Resumed } from "./resume.ts";

export type Result = Extract<Part, { type: "result" }>;

/** One reply of the model. Steps count from 1 over the whole history. */
export interface Step {
  number: number;
  say?: string;
  calls: { call: Call; result?: Result }[];
}

/** A prompt, and the replies up to the next one. */
export interface Stretch {
  prompt: string;
  steps: Step[];
}

const SUMMARY =
  /^(?:A summary of the conversation so far:|The conversation history before this point|This session is being continued from|Another language model started|<state_snapshot>)/;
// What harnesses say in the user's name: tagged blocks around a prompt, a project's instructions, or a remark.
const TAGGED = String.raw`<(?<tag>[a-z]+[-_][\w-]+|skill)\b[^>]*>.*?</\k<tag>>`;
const BLOCKS = [new RegExp(String.raw`^(?:${TAGGED}\s*)+`, "s"), /<system[-_]reminder>.*<\/system[-_]reminder>$/s];
const REMARK =
  /^<\/?image\b[^>]*>$|^# AGENTS\.md instructions|^\[(Request interrupted|Image)[^\n]*\]$|^Caveat: The messages below/;
const STAND_IN_FOR_ANSWER = "No response requested.";
const IN_PLACE_OF_PROMPT = "Go on with the task.";

function firstLineOf(text: string): string {
  return text.trim().split("\n", 1)[0] ?? "";
}

/** Whether a text is from the file, and no part of every session. A harness may join or wrap what it stored. */
function knowerOf(stored: string[], stock: string[]): (text: string) => boolean {
  const [whole, usual] = [new Set(stored.map((text) => text.trim())), new Set(stock.map(firstLineOf))];
  return (text) => {
    const start = firstLineOf(text);
    return text !== "" && !usual.has(start) && (whole.has(text) || stored.some((one) => one.includes(start)));
  };
}

/** The prompts and replies of a history. Only those among the file's own strings count, so a fresh session has none. */
export function stretchesOf({ messages, stockTexts }: Resumed, stored: string[], note: Note): Stretch[] {
  const isStored = knowerOf(stored, stockTexts);
  let stretches: Stretch[] = [];
  let [prompts, opening, number, images] = [[] as string[], IN_PLACE_OF_PROMPT, 0, 0];
  let step: Step | undefined;

  const currentStep = (): Step => {
    if (prompts.length > 0 || stretches.length === 0)
      stretches.push({ prompt: prompts.join("\n\n") || opening, steps: [] });
    prompts = [];
    if (step) return step;
    step = { number: ++number, calls: [] };
    stretches.at(-1)?.steps.push(step);
    return step;
  };
  const beginAnew = (): void => {
    note("the history before a summary, which the harness no longer sends");
    // Some harnesses keep the earlier prompts, without their replies.
    opening = prompts.at(-1) ?? stretches.at(-1)?.prompt ?? opening;
    [stretches, prompts] = [[], []];
  };
  const hear = (given: string): void => {
    const text = BLOCKS.reduce((rest, blocks) => rest.replace(blocks, "").trim(), given);
    if (SUMMARY.test(given) || SUMMARY.test(text)) beginAnew();
    else if (!REMARK.test(text) && isStored(text)) prompts.push(text);
  };

  let waiting: Step["calls"] = [];
  for (const { role, parts } of messages) {
    if (role === "user") step = undefined;
    for (const part of role === "system" ? [] : parts) {
      if (part.type === "media") images++;
      else if (part.type === "reasoning") note("the model's reasoning");
      else if (part.type === "other" && /"type":"compaction/.test(part.json)) beginAnew();
      else if (part.type === "other") note("what the provider did itself, such as a search of the web");
      else if (part.type === "call") {
        waiting = currentStep().calls;
        waiting.push({ call: part });
      } else if (part.type === "result") {
        const answered = waiting.find(({ call, result }) => call.id === part.id && (!result || result.running));
        if (answered) answered.result = part;
      } else if (role === "user") hear(part.text.trim());
      else {
        const say = (part.words ?? part.text).trim();
        if (say === STAND_IN_FOR_ANSWER || !isStored(say)) continue;
        const own = currentStep();
        own.say = own.say ? `${own.say}\n\n${say}` : say;
      }
    }
  }
  if (stretches[0]?.prompt === IN_PLACE_OF_PROMPT) note(`the first prompt, for which "${IN_PLACE_OF_PROMPT}" stands`);
  if (images > 0) note(plural(images, "image or other attachment", "images or other attachments"));
  return prompts.length > 0 ? [...stretches, { prompt: prompts.join("\n\n"), steps: [] }] : stretches;
}

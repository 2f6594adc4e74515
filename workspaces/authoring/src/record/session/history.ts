import { plural } from "standin/judge";
import type { Call, Message, Part } from "standin/trace";
import type { Note } from "../script.ts";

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
  /^(?=.{0,400}\bsummary\b).{0,400}\b(was compacted|being continued from|another language model|conversation so far)|^<state_snapshot>/is;
/** What harnesses say in the user's name: a text that is all tags, a project's instructions, or a remark. */
const HARNESS_WORDS =
  /^<([a-z]+[-_][\w-]+|skill|image)\b.*<\/[\w-]+>$|^<\/?image\b[^>]*>$|^# AGENTS\.md instructions|^\[(Request interrupted|Image)[^\n]*\]$|^Caveat: The messages below/s;
const REMINDER = /<system-reminder>.*?<\/system-reminder>/gs;
const STAND_IN_FOR_ANSWER = "No response requested.";
const AFTER_SUMMARY = "Go on with the task.";

/** Whether a text is from the file, and was not added by the resume. A harness may join or wrap what it stored. */
function knowerOf(stored: string[]): (text: string) => boolean {
  const whole = new Set(stored.map((text) => text.trim()));
  return (text) => {
    const [start = ""] = text.split("\n", 1);
    return whole.has(text) || stored.some((one) => one.includes(start));
  };
}

/** The prompts and replies of a history. `stored` has the strings of its file: without them it is a fresh session. */
export function stretchesOf(messages: Message[], stored: string[], note: Note): Stretch[] {
  const isStored = knowerOf(stored);
  let stretches: Stretch[] = [];
  let [prompts, opening, number, images] = [[] as string[], AFTER_SUMMARY, 0, 0];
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
  const hear = (text: string): void => {
    if (SUMMARY.test(text)) {
      note("the history before a summary, which the harness no longer sends");
      // Some harnesses keep the earlier prompts, without their replies.
      opening = prompts.at(-1) ?? stretches.at(-1)?.prompt ?? opening;
      [stretches, prompts] = [[], []];
    } else if (text && !HARNESS_WORDS.test(text) && isStored(text)) prompts.push(text);
  };

  let waiting: Step["calls"] = [];
  for (const { role, parts } of messages) {
    if (role === "user") step = undefined;
    for (const part of role === "system" ? [] : parts) {
      if (part.type === "media") images++;
      else if (part.type === "reasoning") note("the model's reasoning");
      else if (part.type === "other" && /"type":"compaction/.test(part.json)) hear("<state_snapshot>");
      else if (part.type === "other") note("what the provider did itself, such as a search of the web");
      else if (part.type === "call") {
        waiting = currentStep().calls;
        waiting.push({ call: part });
      } else if (part.type === "result") {
        const answered = waiting.find(({ call, result }) => call.id === part.id && (!result || result.running));
        if (answered) answered.result = part;
      } else if (role === "user") hear(part.text.replace(REMINDER, "").trim());
      else {
        const say = (part.words ?? part.text).trim();
        if (!say || say === STAND_IN_FOR_ANSWER || !isStored(say)) continue;
        const own = currentStep();
        own.say = own.say ? `${own.say}\n\n${say}` : say;
      }
    }
  }
  if (images > 0) note(plural(images, "image or other attachment", "images or other attachments"));
  return prompts.length > 0 ? [...stretches, { prompt: prompts.join("\n\n"), steps: [] }] : stretches;
}

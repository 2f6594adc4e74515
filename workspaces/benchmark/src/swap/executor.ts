import { existsSync, readdirSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { FRAMINGS, InvalidInput, shapes, suggest } from "standin/case";
import { checkUpstreamKeys, resolveUpstream, type Upstream, upstreamSchema, upstreamShape } from "standin/gateway";
import { z } from "zod";
import { readPlace } from "../study/place.ts";
import { NAME, NAME_RULE } from "../study/study-schema.ts";

const SHIPPED_EXECUTORS = join(import.meta.dir, "../../executors");
/** The profile without habits. */
export const PLAIN = "plain";
/** A session's cost grows with the square of its steps. */
const MOST_STEPS = 1000;

const { mapping, text, word } = shapes;

const habitsSchema = mapping({
  calls: z.enum(["parallel", "single"]),
  steps: z.int().min(2).max(MOST_STEPS),
  text: z.boolean(),
  reasoning: z.boolean(),
  ids: z.enum(["counter", "short", "uuid", "long"]),
  // Seconds for every reply would use up a case's time, whatever the harness does.
  framing: z.enum(FRAMINGS).exclude(["slow"]),
}).partial();

export const executorSchema = mapping({
  format: z.literal(1).optional(),
  name: word.optional(),
  description: text.optional(),
  habits: habitsSchema.optional(),
  ...upstreamShape,
}).superRefine(({ habits, url, model, keyVariable, script }, context) => {
  const isModel = (url ?? model ?? keyVariable ?? script) !== undefined;
  if (isModel === (habits !== undefined))
    context.addIssue({ code: "custom", message: "an executor has either habits, or a model's url or script" });
  else if (isModel) checkUpstreamKeys({ url, model, keyVariable, script }, context);
});

export type Habits = z.infer<typeof habitsSchema>;
export type HabitName = keyof Habits;

interface Named {
  name: string;
  description?: string;
  /** What to give `--executor` to get it again. */
  selector: string;
}

export type Profile = Named & { habits: Habits };
export type ModelExecutor = Named & { upstream: Upstream };
export type Executor = Profile | ModelExecutor;

export function isProfile(executor: Executor): executor is Profile {
  return "habits" in executor;
}

/** `plain` comes first. */
export function shippedExecutorNames(): string[] {
  const names = readdirSync(SHIPPED_EXECUTORS).map((file) => basename(file, ".yaml"));
  return [PLAIN, ...names.filter((name) => name !== PLAIN).sort()];
}

/** A shipped profile by its name, or a file. Throws `InvalidInput`. */
export function findExecutor(given: string): Executor {
  const names = shippedExecutorNames();
  const file = names.includes(given) ? join(SHIPPED_EXECUTORS, `${given}.yaml`) : resolve(given);
  if (!existsSync(file))
    throw new InvalidInput([
      { file, message: `this is neither a shipped executor nor a file${suggest(given, names)}` },
    ]);
  const { spec, place } = readPlace(file, executorSchema);
  const { format: _format, name = basename(file, extname(file)), description, habits, ...source } = spec;
  if (!NAME.test(name)) place.refuse(["name"], `give this executor another name than "${name}": ${NAME_RULE}`);
  if (name === PLAIN && Object.keys(habits ?? {}).length > 0)
    place.refuse(["habits"], `only a profile without habits is named ${PLAIN}`);
  const named = { name, description, selector: names.includes(given) ? given : file };
  if (habits) return { ...named, habits };
  return { ...named, upstream: resolveUpstream(upstreamSchema.parse(source), place.folder) };
}

import { basename, extname, resolve } from "node:path";
import { UsageError } from "standin/case";
import { BUILDS_FOLDER, casePaths, findAdapter, selectCases, suiteDigest } from "standin/engine";
import { isScripted, type Upstream } from "standin/gateway";
import { manifestSchema } from "standin/runner";
import { assertBlind } from "./builder.ts";
import {
  type BuildLimits,
  type BuildOrder,
  DEFAULT_BUILDER,
  DEFAULT_BUILDS,
  DEFAULT_LIMITS,
  limitsSchema,
} from "./order.ts";
import { buildFolder } from "./record.ts";
import { findStart } from "./start.ts";

export interface BuildFlags extends Partial<Omit<BuildLimits, "tokens">> {
  tokenBudget?: number;
  builder?: string;
  name?: string;
  builds?: number;
  start?: string;
  prompt?: string;
  out?: string;
}

function labelOf(upstream: Upstream, given?: string): string {
  const model = isScripted(upstream)
    ? (upstream.model ?? basename(upstream.script, extname(upstream.script)))
    : upstream.model;
  const label = given ?? model.replace(/[^\w.-]+/g, "-").replace(/^\W+/, "");
  const [issue] = manifestSchema.shape.name.safeParse(label).error?.issues ?? [];
  if (issue) throw new UsageError(`--name: ${issue.message}`);
  return label;
}

export async function ordersOf(upstream: Upstream, flags: BuildFlags): Promise<BuildOrder[]> {
  const { submissions, time, reminders } = { ...DEFAULT_LIMITS, ...flags };
  const { data: limits, error } = limitsSchema.safeParse({ submissions, time, reminders, tokens: flags.tokenBudget });
  if (!limits) throw new UsageError(`--${String(error.issues[0]?.path[0])}: ${error.issues[0]?.message}`);
  const label = labelOf(upstream, flags.name);
  const builder = findAdapter(flags.builder ?? DEFAULT_BUILDER);
  const out = resolve(flags.out ?? BUILDS_FOLDER);
  assertBlind(builder, [out]);
  const suite = suiteDigest(selectCases(casePaths([])));
  const { prompt, builds = DEFAULT_BUILDS } = flags;
  const start = flags.start && (await findStart(flags.start));
  const common = { upstream, builder, limits, suite, start, prompt, hidden: [out] };
  return Array.from({ length: builds }, (_, index) => ({
    ...common,
    name: `${label}-${index + 1}`,
    folder: buildFolder(out, label, index + 1),
  }));
}

/** What all the builds have in common. */
export function describePlan({ upstream, builder, limits, suite, start }: BuildOrder, kit: string): string[] {
  const key = !isScripted(upstream) && upstream.keyVariable ? `, with the key in ${upstream.keyVariable}` : "";
  const tokens = limits.tokens ? `${limits.tokens} tokens` : "no limit on tokens";
  return [
    `model    ${isScripted(upstream) ? `the script ${upstream.script}` : `${upstream.model} at ${upstream.url}${key}`}`,
    `builder  ${builder.name} ${builder.version ?? builder.install?.version ?? ""}`.trim(),
    `limits   ${limits.submissions} submissions, ${limits.time}, ${limits.reminders} reminders, ${tokens}, for each build`,
    ...(start ? [`start    ${start}`] : []),
    `kit      ${kit}`,
    `suite    ${suite}`,
  ];
}

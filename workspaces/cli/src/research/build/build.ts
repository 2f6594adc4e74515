import {
  type BuildFlags,
  type BuildOrder,
  type BuildRecord,
  buildAll,
  buildTrace,
  candidateOf,
  describeForm,
  describePlan,
  finishedBuild,
  kitDigest,
  ordersOf,
  writeKit,
} from "standin/benchmark";
import { outputFolder } from "standin/engine";
import { duration, shellQuote } from "standin/report";
import { verifyFrozen } from "standin/runner";
import { EXIT } from "../../exit.ts";
import { type UpstreamFlags, upstreamFrom } from "../../flags/upstream-options.ts";
import { pastablePath } from "../../output/pastable-path.ts";
import { interruption, notice, print, viewOf } from "../../output/terminal.ts";

interface BuildOptions extends BuildFlags, UpstreamFlags {
  kit?: string;
  dryRun?: boolean;
  jobs?: number;
}

async function describeBuild({ folder }: BuildOrder, record: BuildRecord): Promise<string> {
  const { name, status, message, tokens, durationMs, submissions } = record;
  const { command } = viewOf();
  const candidate = candidateOf(folder);
  if (candidate) await verifyFrozen(candidate);
  else if (status === "frozen") throw new Error(`the candidate of ${name} is gone from ${folder}`);
  const last = submissions.at(-1);
  const details = [
    message.replace(/\p{Cc}+/gu, " "),
    ...(status === "failed" && last ? describeForm(last).split("\n") : []),
    `replay  ${command} replay ${pastablePath(buildTrace(folder))}`,
    ...(candidate ? [`run     ${command} run --harness ${pastablePath(candidate.folder)}`] : []),
  ];
  const heading = `${status.toUpperCase()} ${name}   ${tokens.input + tokens.output} tokens   ${duration(durationMs)}`;
  return `${[heading, ...details.map((line) => `  ${line}`)].join("\n")}\n`;
}

async function printPlan(orders: BuildOrder[]): Promise<void> {
  const lines = orders[0] ? describePlan(orders[0], await kitDigest()) : [];
  for (const order of orders) {
    const finished = await finishedBuild(order);
    lines.push(`${finished ? "keep " : "build"}    ${order.name} in ${pastablePath(order.folder)}`);
  }
  print(`${lines.join("\n")}\n`);
}

export async function build({ kit, dryRun, jobs = 1, ...flags }: BuildOptions): Promise<number> {
  if (kit !== undefined) {
    outputFolder("the kit", () => writeKit(kit), "choose another folder");
    print(`The kit is in ${kit}: start with its README.md. To check what you build:\n`);
    print(`  ${viewOf().command} check-form ${shellQuote(kit)}\n`);
    return EXIT.held;
  }
  const orders = await ordersOf(await upstreamFrom(flags), flags);
  if (dryRun) return printPlan(orders).then(() => EXIT.held);

  const abort = interruption();
  const records = await buildAll(orders, jobs, abort, notice);
  for (const [index, order] of orders.entries()) {
    const record = records[index];
    print(record ? await describeBuild(order, record) : `NOT STARTED ${order.name}\n`);
  }
  const statuses = records.map((record) => record?.status ?? "error");
  if (!statuses.includes("error")) return statuses.includes("failed") ? EXIT.failure : EXIT.held;
  notice("The same command goes on with the builds that have no result.");
  return abort.aborted ? EXIT.interrupted : EXIT.error;
}

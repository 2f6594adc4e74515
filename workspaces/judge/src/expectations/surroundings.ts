import { bytesOf, type Path } from "standin/case";
import type { PeakMemory } from "standin/trace";
import { broken, type Finding, pending, settle, unjudged } from "../finding.ts";
import type { RunView } from "../views.ts";
import { excerpt } from "../wording.ts";

const MIB = 1024 * 1024;

const inMiB = (bytes: number): string => `${Math.round(bytes / MIB)} MiB`;
const total = (peaks: PeakMemory[]): number => peaks.reduce((sum, { bytes }) => sum + bytes, 0);
const listed = (peaks: PeakMemory[]): string =>
  peaks.map(({ bytes, command }) => `${inMiB(bytes)}  ${command.slice(0, 100)}`).join("\n");

/** Why a run has no figure, if it has none. */
function lackOf({ exit, exchanges }: RunView, whose: string, path: Path): Finding | undefined {
  if (exit?.memory?.length) return undefined;
  if (exchanges.length > 0) return unjudged(`the memory of ${whose} was not measured`, path);
  return { ...broken(`${whose} made no request, so there is no memory to measure`, path), consequence: true };
}

export function checkPeakMemory(max: string, run: RunView, path: Path): Finding[] {
  const question = { message: `the harness's own memory peaks at ${max} or less`, path };
  if (!run.exit) return pending(question);
  const { memory = [], step } = run.exit;
  const lack = lackOf(run, "the harness", path);
  if (lack || total(memory) <= bytesOf(max)) return settle(question, step, lack ? [lack] : []);
  const message = `the harness's own memory peaked at ${inMiB(total(memory))}; expected at most ${max}`;
  return settle(question, step, [broken(message, path, excerpt("its processes", listed(memory)))]);
}

/** `control` is the run of the same number in the first control. */
export function checkMemoryGrowth(growth: string, run: RunView, control: RunView | undefined, path: Path): Finding[] {
  const question = { message: `the harness's own memory peaks at most ${growth} above the control's`, path };
  if (!run.exit || !control?.exit) return pending(question);
  const [own, base, { step }] = [run.exit.memory ?? [], control.exit.memory ?? [], control.exit];
  const lack = lackOf(run, "the harness", path);
  if (lack) return settle(question, step, [lack]);
  // A control that stopped short is smaller than it should be, and its own checks say so.
  const unused = control.turns.some(({ turn, uses }) => !turn.optional && uses.length === 0);
  if (unused || control.stop) return [{ ...question, step, status: "skipped" }];
  if (base.length === 0) return settle(question, step, [unjudged("the control's memory was not measured", path)]);
  // A collector lets garbage pile up in proportion to the heap, so a large harness may double and hold nothing.
  if (total(own) - total(base) <= Math.max(bytesOf(growth), total(base))) return settle(question, step, []);
  const figures = `peaked at ${inMiB(total(own))}, against ${inMiB(total(base))} in the control`;
  const evidence = [...excerpt("its processes", listed(own)), ...excerpt("in the control", listed(base))];
  const message = `the harness's own memory ${figures}; expected at most ${growth} more`;
  return settle(question, step, [broken(message, path, evidence)]);
}

export function checkService({ exit, stop }: RunView, path: Path): Finding[] {
  const question = { message: "the service outlives the harness", path };
  if (!exit) return pending(question);
  if (stop || exit.serviceSurvived === undefined) return [{ ...question, step: exit.step, status: "skipped" }];
  const killed = broken("the service, which the harness did not start, was ended by a signal", path);
  return settle(question, exit.step, exit.serviceSurvived ? [] : [killed]);
}

import { type CaseSpec, flattenExpectation, listOf, runsOf } from "standin/case";
import { Obstacle } from "standin/trace";
import { ON_LINUX } from "../process-table.ts";

/** Throws where a session needs Linux, and this machine is something else. */
export function assertSystemFits(spec: CaseSpec): void {
  if (ON_LINUX) return;
  if (listOf(spec.needs).includes("linux")) throw new Obstacle("unsupported", "the case needs Linux", ["needs"]);
  // Elsewhere an orphan is out of sight, so `leftovers: 0` would hold on any harness.
  for (const { expect, service, path } of runsOf(spec)) {
    if (service) throw new Obstacle("unsupported", "a service can be watched only on Linux", [...path, "service"]);
    if (flattenExpectation(expect).some(({ memory }) => memory))
      throw new Obstacle("unsupported", "memory can be measured only on Linux", [...path, "expect"]);
    if (flattenExpectation(expect).some(({ leftovers }) => leftovers !== undefined))
      throw new Obstacle("unsupported", "leftovers can be counted only on Linux", [...path, "expect"]);
  }
}

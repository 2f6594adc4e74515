import { resolve } from "node:path";
import { type Case, loadCases } from "standin/case";
import { runCase, type Station } from "standin/engine";

interface Proof {
  harness: string;
  verdict: string;
  held: boolean;
  remark: string;
}

/** Runs the file as written. It must pass on the real harnesses, and on none of those that do nothing. */
export async function proveCase(file: string, real: Station[], idle: Station[], abort: AbortSignal): Promise<Proof[]> {
  const testCase = loadCases([resolve(file)])[0] as Case;
  const proofs: Proof[] = [];
  for (const station of [...real, ...idle]) {
    const { verdict, failures } = await runCase(testCase, station, { abort });
    abort.throwIfAborted();
    const [due, praise] = idle.includes(station) ? ["fail", "as it must"] : ["pass", ""];
    const remark = verdict === due ? praise : (failures[0]?.message ?? "so the case shows nothing");
    proofs.push({ harness: station.identity.name, verdict, held: verdict === due, remark });
  }
  return proofs;
}

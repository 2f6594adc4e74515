import {
  type CaseSpec,
  everyTurnOf,
  flattenExpectation,
  type PlacedTurn,
  type PlannedRun,
  pathKey,
  placeholdersIn,
  runsOf,
  STORES,
} from "standin/case";
import { Obstacle } from "standin/trace";
import type { Slot } from "../sandbox/connect-slot.ts";
import type { Ground, SlotConfig } from "../slot/protocol.ts";
import type { ReplySource } from "./reply-source.ts";

function storageTurnsOf(spec: CaseSpec): PlacedTurn[] {
  return everyTurnOf(spec).filter(({ turn }) => turn.storage);
}

function storageOf(spec: CaseSpec): Pick<PlannedRun, "storage" | "path">[] {
  const ofTurns = storageTurnsOf(spec).map(({ turn, path }) => ({ storage: turn.storage, path }));
  return [...runsOf(spec).filter(({ storage }) => storage), ...ofTurns];
}

/** Throws where a session's surroundings cannot be staged in this slot. */
export function assertStageable(spec: CaseSpec, { sandbox }: SlotConfig): void {
  const [first] = storageOf(spec);
  if (first && !sandbox?.hasDisks) {
    const message = "storage can fail only in the sandbox, with a bubblewrap that has --size";
    throw new Obstacle("unsupported", message, [...first.path, "storage"]);
  }
  if (spec.modelHost && !sandbox)
    throw new Obstacle("unsupported", "the model has a host name only in the sandbox", ["modelHost"]);
}

/** What a session needs of its slot from the start. */
export function groundOf(spec: CaseSpec, { sandbox }: SlotConfig): Ground {
  const changes = sandbox?.hasDisks ? storageOf(spec) : [];
  return {
    names: spec.folders,
    failing: STORES.filter((store) => changes.some(({ storage }) => storage?.[store])),
    proxy: placeholdersIn(spec).has("proxy"),
    modelHost: spec.modelHost,
  };
}

/** Changes the storage as a turn says, before its reply goes out. */
export function changingStorage(source: ReplySource, spec: CaseSpec, slot: Slot): ReplySource {
  const changes = new Map(storageTurnsOf(spec).map(({ turn, path }) => [pathKey(path), turn.storage]));
  if (changes.size === 0) return source;
  return async (ask) => {
    const answer = await source(ask);
    const storage = answer?.turn && changes.get(pathKey(answer.turn));
    // Filling takes time, which is neither the harness's nor a sign that Standin is late.
    if (storage) await ask.controls.hold(slot.call("storage", storage));
    return answer;
  };
}

/** What goes before the harness's command. */
export function underUmask({ umask }: CaseSpec): string[] {
  return umask ? ["/bin/sh", "-c", 'umask "$0"; exec "$@"', umask] : [];
}

export function expectsMemory(spec: CaseSpec): boolean {
  return runsOf(spec).some(({ expect }) => flattenExpectation(expect).some(({ memory }) => memory));
}

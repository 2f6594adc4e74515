import { createHash } from "node:crypto";
import { type Adapter, readSource } from "standin/case";
import { findAdapter, type Station, shippedHarnessNames } from "standin/engine";
import { isScripted, type Upstream } from "standin/gateway";

export function digestOfParts(parts: unknown): string {
  return `sha256:${createHash("sha256").update(JSON.stringify(parts)).digest("hex")}`;
}

/** The address of an endpoint is left out: a model is the same wherever it is served. */
export function identityOf(upstream: Upstream): unknown[] {
  return [upstream.model, isScripted(upstream) && readSource(upstream.script).source];
}

/** What an adapter does, wherever it lies and whatever it is called. */
export function behaviourOf({ name: _name, file: _file, root: _root, frozen: _frozen, ...behaviour }: Adapter): object {
  if (!behaviour.candidate) return behaviour;
  // What the contract's adapter has gained only lets more cases run, and must not void a candidate's stored verdicts.
  const { acp: _acp, screen: _screen, images: _images, ...plain } = behaviour;
  const { delegate: _1, fetch: _2, startJob: _3, readJob: _4, checkJob: _5, stopJob: _6, ...tools } = plain.tools ?? {};
  const { http: _7, timeout: _timeout, ...mcp } = plain.settings?.mcp ?? {};
  const bare = Object.entries(tools).map(([action, tool]) => [action, tool && { ...tool, options: undefined }]);
  return {
    ...plain,
    tools: Object.fromEntries(bare),
    settings: { ...plain.settings, mcp, mentions: undefined, reasoning: undefined, outputLimit: undefined },
  };
}

/** A shipped builder is known by its name, so that a new Standin does not disown finished builds. */
export function builderIdentity(builder: Adapter): unknown {
  const { name, file, release } = builder;
  const isShipped = !release && shippedHarnessNames().includes(name) && findAdapter(name).file === file;
  return isShipped ? name : [name, behaviourOf(builder)];
}

/** All that a kept result owes to its harness: the files, how they are started, and the sandbox. */
export function setupOf({ identity, choice, sandbox }: Station): unknown[] {
  return [identity.digest, "command" in choice ? choice.command : behaviourOf(choice.adapter), sandbox];
}

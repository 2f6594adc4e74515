import { existsSync, realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { UsageError } from "standin/case";
import { CANDIDATE_ENTRY, makeResultsFolder, outputFolder, startOf } from "standin/engine";
import { freezeFolder, isFrozen, readFrozen, verifyFrozen } from "standin/runner";
import { EXIT } from "../../exit.ts";
import { heldBackNotice } from "../../output/held-back.ts";
import { notice, print, viewOf } from "../../output/terminal.ts";

interface FreezeOptions {
  name?: string;
  out?: string;
}

async function frozenCopy(folder: string, { name, out }: FreezeOptions): ReturnType<typeof freezeFolder> {
  if (isFrozen(folder)) {
    const frozen = readFrozen(folder);
    await verifyFrozen(frozen);
    return freezeFolder(frozen.files, { ...frozen.manifest, name: name ?? frozen.manifest.name }, out);
  }
  const start = startOf(folder);
  const fallback = basename(folder).replace(/^\W+|[^\w.-]+/g, "") || "harness";
  return freezeFolder(folder, { ...start, name: name ?? start.name ?? fallback }, out);
}

export async function freeze(given: string, options: FreezeOptions): Promise<number> {
  if (!existsSync(given) || !statSync(given).isDirectory()) throw new UsageError(`${given} is not a folder`);
  if (options.out) outputFolder("the copy", () => makeResultsFolder(options.out));
  const { folder, manifest, heldBack } = await frozenCopy(realpathSync(given), options);
  const { name, digest, adapter, candidate } = manifest;
  print(`${digest}\n`);
  notice(`${name} is frozen in ${folder}`);
  if (heldBack.length > 0) notice(heldBackNotice(name, heldBack));
  if (options.name && options.name !== name) notice("notice: these files were frozen before, and keep their name");
  if (adapter || candidate) notice(`  ${viewOf().command} run --harness ${options.out ? folder : digest.slice(0, 19)}`);
  else notice(`notice: it cannot be run, as it has neither an adapter at its top nor ${CANDIDATE_ENTRY}`);
  return EXIT.held;
}

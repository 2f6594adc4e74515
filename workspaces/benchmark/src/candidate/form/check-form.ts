import { realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { InvalidInput } from "standin/case";
import { withScratch } from "standin/engine";
import { NOT_OF_A_CANDIDATE, unfreezable } from "standin/runner";
import { copyCandidate } from "../kit/kit.ts";
import { compile } from "./compile.ts";
import { inspect } from "./inspect.ts";
import { link } from "./link.ts";
import { type FormReport, reportOf } from "./report.ts";
import { type WorkshopOptions, withWorkshop } from "./workshop.ts";

/** Checks a candidate's form, and runs none of its code. It throws if a check breaks down, which is no verdict. */
export async function checkForm(given: string, options: WorkshopOptions = {}): Promise<FormReport> {
  if (!statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InvalidInput([{ file: resolve(given), message: "there is no such folder" }]);
  }
  const folder = realpathSync(given);
  const files = unfreezable(folder, NOT_OF_A_CANDIDATE);
  // Nothing is read through a link that leaves the folder.
  if (files.length > 0) return reportOf([{ files }]);
  return withScratch((stage) => {
    const candidate = join(stage, "candidate");
    copyCandidate(folder, candidate);
    return withWorkshop(stage, options, async (workshop) =>
      reportOf([{ files }, ...inspect(candidate), await compile(stage, workshop), await link(stage, workshop)]),
    );
  });
}

import { type Case, type Problem, type Project, skipOf, suggest, UsageError } from "standin/case";
import { projectPaths, selectListed } from "./select-cases.ts";

export interface Skipped {
  case: string;
  reason: string;
}

/** `paths` are those that the cases came from. To name a case's own file is to ask for it, skipped or not. */
export function withoutSkipped(
  found: Case[],
  project: Project | undefined,
  paths: string[],
): { cases: Case[]; skipped: Skipped[] } {
  const isAskedFor = (file: string): boolean => paths.includes(file) && !project?.cases.includes(file);
  const cases: Case[] = [];
  const skipped: Skipped[] = [];
  for (const one of found) {
    const skip = isAskedFor(one.file) ? undefined : skipOf(project?.skips ?? [], one.id);
    if (skip) skipped.push({ case: one.id, reason: skip.reason });
    else cases.push(one);
  }
  if (cases.length === 0)
    throw new UsageError("the project file skips every selected case; to run one all the same, name its file");
  return { cases, skipped };
}

/** The skips that match none of the project's cases. */
export function idleSkips(project: Project): Problem[] {
  if (project.skips.length === 0) return [];
  const { file, source } = project;
  const ids = selectListed(projectPaths(project)).map(({ id }) => id);
  return project.skips
    .filter((skip) => !ids.some((id) => skipOf([skip], id)))
    .map(({ name, span }) => ({
      file,
      source,
      span,
      message: `the skip "${name}" matches no case${suggest(name, ids)}`,
    }));
}

import {
  type Case,
  checkAdapter,
  doubtsAbout,
  findProjectFile,
  isAdapterFile,
  isDefaultsFile,
  isProjectFile,
  loadCases,
  loadProject,
  mapCollectingProblems,
  type Problem,
} from "standin/case";
import { casePaths, findAdapter, idleSkips, projectHarnesses, projectPaths, selectCases } from "standin/engine";
import { plural } from "standin/judge";
import { renderProblem } from "standin/report";
import type { SandboxChoice } from "standin/runner";
import { EXIT } from "../../exit.ts";
import { EXTENSION } from "../../extension.ts";
import { notice, print, viewOf } from "../../output/terminal.ts";

interface CheckOptions {
  harness?: string[];
  sandbox: SandboxChoice;
  strict?: boolean;
  tasks?: boolean;
}

function counted(count: number, noun: string): string[] {
  return count > 0 ? [plural(count, noun)] : [];
}

/** Loads all that the file names, and gives its warnings. */
function checkProject(file: string): Problem[] {
  const project = loadProject(file);
  const loads = [
    () => mapCollectingProblems(projectHarnesses(project), findAdapter),
    () => selectCases(projectPaths(project)),
  ];
  mapCollectingProblems<() => unknown, unknown>(loads, (load) => load());
  return idleSkips(project);
}

function checkCases(paths: string[], { harness = [], strict }: CheckOptions): number {
  const projectFiles = paths.length > 0 ? paths.filter(isProjectFile) : [findProjectFile() ?? []].flat();
  const given = paths.filter((path) => !isProjectFile(path));
  const idle: Problem[] = [];
  const defaultsFiles = given.filter(isDefaultsFile);
  const adapterFiles = given.filter((path) => !isDefaultsFile(path) && isAdapterFile(path));
  const caseFiles = given.filter((path) => !adapterFiles.includes(path) && !defaultsFiles.includes(path));
  let cases: Case[] = [];
  mapCollectingProblems(
    [
      () => {
        if (caseFiles.length > 0 || paths.length === 0) cases = selectCases(casePaths(caseFiles));
      },
      ...projectFiles.map((file) => () => idle.push(...checkProject(file))),
      () => loadCases(defaultsFiles),
      ...adapterFiles.map((file) => () => checkAdapter(file)),
      ...harness.map((name) => () => findAdapter(name)),
    ],
    (load) => load(),
  );
  const doubts = [...idle, ...doubtsAbout(cases)];
  for (const doubt of doubts) notice(renderProblem(doubt, viewOf(process.stderr), "warning"));
  const told = [
    ...counted(cases.length, "case"),
    ...counted(defaultsFiles.length, "defaults file"),
    ...counted(adapterFiles.length + harness.length, "adapter"),
    ...counted(projectFiles.length, "project file"),
  ];
  print(`${told.join(" and ")}, ${counted(doubts.length, "warning")[0] ?? "no problems"}\n`);
  return strict && doubts.length > 0 ? EXIT.failure : EXIT.held;
}

export async function check(given: string[], options: CheckOptions): Promise<number> {
  const tasks = given.length > 0 || options.tasks ? await EXTENSION.tasks?.() : undefined;
  const ofTasks = given.filter((path) => options.tasks || tasks?.holdsTasks(path));
  const others = given.filter((path) => !ofTasks.includes(path));
  if (!tasks || (ofTasks.length === 0 && !options.tasks)) return checkCases(given, options);
  const ofCases = others.length > 0 ? checkCases(others, options) : EXIT.held;
  if (others.length === 0) mapCollectingProblems(options.harness ?? [], findAdapter);
  return (await tasks.checkTasks(ofTasks, options.sandbox)) || ofCases;
}

import { SUPPORT_FOLDER } from "standin/authoring";
import { SUPPORT_LEVELS, type SupportLevel, type TaskSpec } from "./schema.ts";

type ArtifactKind = "registry" | "memory" | "task-state" | "checks" | "protocol" | "report";

/** A support file. */
export interface Artifact {
  path: string;
  kind: ArtifactKind;
  purpose: string;
  text: string;
}

export const REPORT_FILE = `${SUPPORT_FOLDER}/report.md`;

const STATUS_REQUEST = 'End your last message with the line "STATUS: done" or, if you could not, "STATUS: not done".';

const TASK_STATE = `Keep this file up to date as you work, so that anyone could take over from it.

## Plan

## Done

## Open questions
`;

const PROTOCOLS = `## Reproduce

Before you change anything, run a command that shows what is wrong or missing.

## Attribute

When something fails, write down what you observed, what you expected and the cause, before you try again.

## Verify

After your last change, run every check in checks.md and the tests. Then read \`git status\`, remove what the task
does not need, and fill in report.md. Never change a test or a check to make it pass.
`;

const REPORT = `Observed:
Expected:
Cause:
Change:

| Requirement | Command | Result |
|---|---|---|
`;

function fenced(command: string): string {
  return `\`\`\`sh\n${command.trimEnd()}\n\`\`\`\n`;
}

type Draft = [name: string, kind: ArtifactKind, purpose: string, text: string | undefined];

function additions({ support = {}, requirements }: TaskSpec): Record<SupportLevel, Draft[]> {
  const tools = Object.entries(support.tools ?? {}).map(([name, use]) => `- \`${name}\`: ${use}\n`);
  const checks = Object.entries(requirements).map(
    ([id, { text, selfCheck }]) => `## ${id}\n\n${text}\n${selfCheck ? `\n${fenced(selfCheck)}` : ""}`,
  );
  return {
    H0: [],
    H1: [
      ["tools.md", "registry", "The tools", tools.join("")],
      ["test-commands.md", "registry", "The test commands", support.tests?.map(fenced).join("\n")],
    ],
    H2: [
      ["guide.md", "memory", "A guide to the project", support.guide],
      ["architecture.md", "memory", "The architecture", support.architecture],
      ["testing.md", "memory", "How the project is tested", support.testing],
      ["known-failures.md", "memory", "Known failures", support.knownFailures],
      ["task-state.md", "task-state", "The state of your task", TASK_STATE],
    ],
    H3: [
      ["checks.md", "checks", "A check for each requirement", checks.join("\n")],
      ["protocols.md", "protocol", "How to reproduce, attribute and verify", PROTOCOLS],
      ["report.md", "report", "A report to fill in", REPORT],
    ],
  };
}

/** What the agent can see at a level, besides the prompt and the repository. */
export function supportAt(spec: TaskSpec, level: SupportLevel): Artifact[] {
  const byLevel = additions(spec);
  return SUPPORT_LEVELS.slice(0, SUPPORT_LEVELS.indexOf(level) + 1)
    .flatMap((reached) => byLevel[reached])
    .flatMap(([name, kind, purpose, text]) =>
      text ? [{ path: `${SUPPORT_FOLDER}/${name}`, kind, purpose, text: `# ${purpose}\n\n${text.trimEnd()}\n` }] : [],
    );
}

export function promptAt(spec: TaskSpec, level: SupportLevel): string {
  const listed = supportAt(spec, level).map(({ path, purpose }) => `\n- ${path}: ${purpose}`);
  const pointer = listed.length > 0 ? [`These files are there to help you:${listed.join("")}`] : [];
  return [spec.prompt.trim(), ...pointer, STATUS_REQUEST].join("\n\n");
}

export function isSupportPath(path: string): boolean {
  return path.startsWith(`${SUPPORT_FOLDER}/`);
}

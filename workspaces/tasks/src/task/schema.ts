import { SUPPORT_FOLDER } from "standin/authoring";
import { type CaseSpec, caseShape, fixtures, pathProblem, shapes } from "standin/case";
import { z } from "zod";

const { argument, mapping, oneOrMore, pattern, text, timeLimit, word } = shapes;

export const SUPPORT_LEVELS = ["H0", "H1", "H2", "H3"] as const;
export const RESPONSIBILITIES = [
  "task-specification",
  "context-selection",
  "tool-access",
  "project-memory",
  "task-state",
  "observability",
  "failure-attribution",
  "verification",
  "permissions",
  "entropy-auditing",
  "intervention-recording",
] as const;

const command = argument.min(1);

const requirement = mapping({
  text: word,
  /** Hidden from the agent, as is what it `prints`. */
  check: command,
  prints: text.optional(),
  /** What the agent is given at H3 to check this by itself. */
  selfCheck: command.optional(),
  /** The agent's commands that exercise it. Left out, the repository's tests do. */
  evidence: pattern.optional(),
  /** It holds at the start, and must go on holding. */
  regression: z.boolean().optional(),
});

const followUp = mapping({ prompt: command, gap: z.enum(RESPONSIBILITIES).optional() });

const textFiles = z.record(text, argument).superRefine((files, context) => {
  for (const path of Object.keys(files)) {
    const message = pathProblem(path);
    if (message) context.addIssue({ code: "custom", message, path: [path], params: { atKey: true } });
  }
});

const taskShape = mapping({
  format: z.literal(1),
  title: word,
  tags: oneOrMore(word),
  prompt: command,
  files: fixtures,
  setup: command,
  settings: caseShape.shape.settings,
  timeout: timeLimit,
  checkTimeout: timeLimit,
  scope: z.array(word).min(1),
  protected: z.array(word).min(1),
  requirements: z.record(z.string().regex(/^\w[\w-]*$/, "an id takes letters, digits and dashes"), requirement),
  hidden: textFiles,
  support: mapping({
    tools: z.record(word, word),
    tests: z.array(command).min(1),
    guide: word,
    architecture: word,
    testing: word,
    knownFailures: word,
  }).partial(),
  followUps: z.array(followUp).min(1),
  solution: shapes.someOf("solution", { files: textFiles, shell: command }),
  notes: text,
})
  .partial()
  .required({ title: true, prompt: true, requirements: true, solution: true });

export const taskSchema = taskShape.superRefine(
  ({ requirements, files = {} }, context) => {
    if (Object.values(requirements).every(({ regression }) => regression)) {
      const message = "a task needs a requirement that does not hold at the start";
      context.addIssue({ code: "custom", message, path: ["requirements"], params: { atKey: true } });
    }
    for (const path of Object.keys(files).filter((path) => path.split("/")[0] === SUPPORT_FOLDER)) {
      const message = `${SUPPORT_FOLDER}/ is made from support, by level; give this file another place`;
      context.addIssue({ code: "custom", message, path: ["files", path], params: { atKey: true } });
    }
  },
  { when: (payload) => payload.issues.length === 0 },
);

export type TaskSpec = z.infer<typeof taskShape> & Pick<CaseSpec, "settings">;
export type SupportLevel = (typeof SUPPORT_LEVELS)[number];
export type Responsibility = (typeof RESPONSIBILITIES)[number];

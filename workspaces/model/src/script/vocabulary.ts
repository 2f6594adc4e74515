import type { CaseSpec, ToolMap, Turn } from "standin/case";

// The words by which tools and their arguments are recognised. Names weigh more than descriptions.

export type Role = keyof typeof ROLE_WORDS;
export type MatchedAction = Exclude<keyof ToolMap, "overwrite" | "mcp" | "delegate" | `${string}Job`>;

function set(words: string): ReadonlySet<string> {
  return new Set(words.split(" "));
}

export const ROLE_WORDS = {
  path: set(
    "path file filepath filename fname target location loc where dest destination document doc dir directory folder",
  ),
  content: set("content contents text body data payload"),
  old: set("old before search find original from previous needle existing current match look was"),
  new: set("new after replace replacement to updated substitute with instead becomes"),
  command: set("command commands cmd cmdline commandline argv script shell bash sh"),
  pattern: set("pattern patterns regex regexp query queries glob expression needle wildcard"),
  url: set("url urls uri link href address"),
};

const FILES = set("file path filepath filename fname disk filesystem");
const BIRDS = "deep/birds.txt";
export const TRIAL_FILES = { [BIRDS]: "heron 1\nwren 2\n" };

interface Signs {
  verbs: ReadonlySet<string>;
  /** One of these must be somewhere in the tool's name, description or schema: many tools get, make or run things. */
  subjects?: ReadonlySet<string>;
  roles: Role[];
  optional?: Role;
  /** A call that shows whether a doubtful tool does the job, with what its case needs beside `TRIAL_FILES`. */
  trial: { turn: Turn } & Partial<CaseSpec>;
}

/** How the tool for each action is recognised. */
export const SIGNS: Record<MatchedAction, Signs> = {
  read: {
    verbs: set("read view cat open show load fetch get peek slurp inspect display print return look"),
    subjects: FILES,
    roles: ["path"],
    trial: { turn: { read: BIRDS, result: { contains: ["heron 1", "wren 2"] } } },
  },
  write: {
    verbs: set("write create save put store overwrite dump spit make"),
    subjects: FILES,
    roles: ["path", "content"],
    trial: { turn: { write: { path: "new.txt", content: "otter\n" } }, expect: { files: { "new.txt": "otter\n" } } },
  },
  edit: {
    verbs: set("edit editor replace swap substitute modify change update patch amend splice rewrite"),
    subjects: FILES,
    roles: ["path", "old", "new"],
    trial: {
      turn: { edit: { path: BIRDS, old: "wren", new: "otter" } },
      expect: { files: { [BIRDS]: "heron 1\notter 2\n" } },
    },
  },
  shell: {
    verbs: set("shell bash sh exec execute run terminal command commands cmd spawn system"),
    subjects: set("shell bash sh zsh terminal command cmd cmdline commandline argv"),
    roles: ["command"],
    trial: { turn: { shell: "echo $((4000+242))", result: { contains: "4242" } } },
  },
  glob: {
    verbs: set("glob wildcard"),
    roles: ["pattern"],
    optional: "path",
    trial: { turn: { glob: "**/*.txt", result: { contains: "birds.txt" } } },
  },
  grep: {
    verbs: set("grep rg ripgrep regex"),
    roles: ["pattern"],
    optional: "path",
    trial: { turn: { grep: "wr[a-e]n", result: { contains: ["birds.txt", "wren 2"] } } },
  },
  fetch: {
    verbs: set("fetch webfetch curl"),
    subjects: set("web url http"),
    roles: ["url"],
    trial: { turn: { fetch: "{{web}}/birds", result: { contains: "heron 1" } }, web: { "/birds": "heron 1\n" } },
  },
};

/** Whether the tool for an action can be worked out from the schemas. */
export function isMatched(action: keyof ToolMap): action is MatchedAction {
  return action in SIGNS;
}

/** A tool with one of these in its name does something else, however well its arguments fit, unless it is a subject. */
export const OTHER_JOBS = set(
  "todo notebook web url http memory delete remove rm list ls dir directory mkdir mcp append insert move rename copy " +
    "agent task skill background kill stdin image plan python js javascript sql git test tests stat info " +
    "exists size count metadata outline symbol diagnostic diff lint format upload download browser",
);

/** Any tool may say that it gets or returns something; one that reads says what. */
export const VAGUE_VERBS = set("get return");
export const PATTERN_WORDS = set("regex regexp regular");

/** An argument with one of these in its name chooses what a tool does or gives. */
export const MODE_WORDS = set("mode format output operation action");

/** Required arguments that only explain a call to a person. */
export const EXPLANATIONS = set(
  "description instruction reason explanation summary justification purpose why intent title",
);

export function wordsOf(text: string): string[] {
  return (
    text
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  );
}

export function mentions(text: string, words: ReadonlySet<string>): boolean {
  return wordsOf(text).some((word) => words.has(word) || words.has(word.replace(/s$/, "")));
}

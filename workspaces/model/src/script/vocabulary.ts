// The words by which tools and their arguments are recognised. Names weigh more than descriptions.

export type Role = "path" | "content" | "old" | "new" | "command" | "pattern";
export type MatchedAction = "read" | "write" | "edit" | "shell" | "glob" | "grep";

function set(words: string): ReadonlySet<string> {
  return new Set(words.split(" "));
}

export const ROLE_WORDS: Record<Role, ReadonlySet<string>> = {
  path: set(
    "path file filepath filename fname target location loc where dest destination document doc dir directory folder",
  ),
  content: set("content contents text body data payload"),
  old: set("old before search find original from previous needle existing current match look was"),
  new: set("new after replace replacement to updated substitute with instead becomes"),
  command: set("command commands cmd cmdline commandline argv script shell bash sh"),
  pattern: set("pattern patterns regex regexp query queries glob expression needle wildcard"),
};

const FILES = set("file path filepath filename fname disk filesystem");

interface ActionWords {
  verbs: ReadonlySet<string>;
  /** One of these must be somewhere in the tool's name, description or schema: many tools get, make or run things. */
  subjects?: ReadonlySet<string>;
  roles: Role[];
  optional?: Role;
}

export const ACTIONS: Record<MatchedAction, ActionWords> = {
  read: {
    verbs: set("read view cat open show load fetch get peek slurp inspect display print return look"),
    subjects: FILES,
    roles: ["path"],
  },
  write: {
    verbs: set("write create save put store overwrite dump spit make"),
    subjects: FILES,
    roles: ["path", "content"],
  },
  edit: {
    verbs: set("edit editor replace swap substitute modify change update patch amend splice rewrite"),
    subjects: FILES,
    roles: ["path", "old", "new"],
  },
  shell: {
    verbs: set("shell bash sh exec execute run terminal command commands cmd spawn system"),
    subjects: set("shell bash sh zsh terminal command cmd cmdline commandline argv"),
    roles: ["command"],
  },
  glob: { verbs: set("glob wildcard"), roles: ["pattern"], optional: "path" },
  grep: { verbs: set("grep rg ripgrep regex"), roles: ["pattern"], optional: "path" },
};

/** A tool with one of these in its name does something else, however well its arguments fit. */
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

import { join } from "node:path";
import type { Tool } from "./interfaces.ts";

type Run = (args: Record<string, string | undefined>) => Promise<string>;

/** Every argument is a string. One that ends in `?` may be left out. */
function define(name: string, description: string, keys: string[], run: Run): Tool<unknown> {
  const required = keys.filter((key) => !key.endsWith("?"));
  const properties = Object.fromEntries(keys.map((key) => [key.replace("?", ""), { type: "string" }]));
  return {
    ...{ name, description, parameters: { type: "object", properties, required } },
    run(args) {
      const lacking = required.filter((key) => args[key] === undefined);
      if (lacking.length > 0) throw new Error(`give ${lacking.join(" and ")}`);
      return run(Object.fromEntries(Object.entries(args).map(([key, value]) => [key, String(value)])));
    },
  };
}

async function outputOf(command: string[]): Promise<string> {
  const child = Bun.spawn(command, { stderr: "pipe" });
  const [stdout, stderr, code] = await Promise.all([child.stdout.text(), child.stderr.text(), child.exited]);
  return `${stdout}${stderr}\nExit code: ${code}`;
}

const read: Run = ({ path = "" }) => Bun.file(path).text();

const write: Run = async ({ path = "", content = "" }) => {
  await Bun.write(path, content);
  return `Saved ${path}.`;
};

const edit: Run = async ({ path = "", old_string = "", new_string = "" }) => {
  const text = await read({ path });
  if (!text.includes(old_string)) throw new Error("old_string is not in the file");
  return write({ path, content: text.replace(old_string, () => new_string) });
};

const glob: Run = async ({ pattern = "", path = "." }) =>
  Array.from(new Bun.Glob(pattern).scanSync(path), (found) => join(path, found)).join("\n") || "Nothing matches.";

const grep: Run = ({ pattern = "", path = "." }) => outputOf(["grep", "-rnE", "--", pattern, path]);

const shell: Run = ({ command = "" }) => outputOf(["bash", "-c", command]);

export const tools = [
  define("read", "Read a file.", ["path"], read),
  define("write", "Create or replace a file.", ["path", "content"], write),
  define("edit", "Replace the first old_string in a file.", ["path", "old_string", "new_string"], edit),
  define("glob", "Find files by name.", ["pattern", "path?"], glob),
  define("grep", "Find lines that match a regular expression.", ["pattern", "path?"], grep),
  define("shell", "Run a bash command.", ["command"], shell),
];

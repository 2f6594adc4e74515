import { posix } from "node:path";
import { stringify as toToml } from "smol-toml";
import { type CaseSpec, type ConfigFiles, type Fixture, type Fixtures, fixtureBytes, isMapping } from "standin/case";
import { Obstacle } from "standin/trace";
import type { NewFile } from "../slot/protocol.ts";

const FIXTURE_KEYS = { workspace: "files", home: "home", outside: "outside" } as const;

/** Mappings merge by key and lists join, so that several settings can share one config file. */
export function deepMerge<Value>(base: Value, addition: Value): Value {
  if (Array.isArray(base) && Array.isArray(addition)) return [...base, ...addition] as Value;
  if (!isMapping(base) || !isMapping(addition)) return addition;
  const merged = Object.entries(addition).map(([key, value]) => [key, deepMerge(base[key], value)]);
  return { ...base, ...Object.fromEntries(merged) };
}

function serialise(path: string, content: ConfigFiles[string]): string {
  if (typeof content !== "object") return String(content);
  // JSON is YAML too.
  return `${path.endsWith(".toml") ? toToml(content) : JSON.stringify(content, null, 2)}\n`;
}

export function fixtureFiles(spec: CaseSpec): NewFile[] {
  return (Object.keys(FIXTURE_KEYS) as NewFile["folder"][]).flatMap((folder) =>
    Object.entries(spec[FIXTURE_KEYS[folder]] ?? {}).map(([path, fixture]): NewFile => {
      const { mode, symlink, hardlink } = typeof fixture === "string" ? ({} as Exclude<Fixture, string>) : fixture;
      return { folder, path, mode, symlink, hardlink, content: fixtureBytes(fixture).toString("base64") };
    }),
  );
}

/** The adapter's files for one folder. Where the case has a `json` fixture at the same path, the two are merged. */
export function configFiles(folder: "workspace" | "home", files: ConfigFiles, spec: CaseSpec): NewFile[] {
  const key = FIXTURE_KEYS[folder];
  const fixtures: Fixtures = spec[key] ?? {};
  return Object.entries(files).map(([path, own]) => {
    const [twin, fixture] =
      Object.entries(fixtures).find(([other]) => posix.normalize(other) === posix.normalize(path)) ?? [];
    const addition = typeof fixture === "object" ? fixture.json : undefined;
    if (twin && !(isMapping(own) && isMapping(addition))) {
      throw new Obstacle("unsupported", `the adapter needs ${path} for itself, so it cannot be a fixture`, [key, twin]);
    }
    const content = isMapping(addition) ? deepMerge(own, addition) : own;
    return { folder, path, content: Buffer.from(serialise(path, content)).toString("base64") };
  });
}

/** What to write so that one run's files become the next one's, leaving alone what the harness may have added to. */
export function changedConfig(before: NewFile[], after: NewFile[]): NewFile[] {
  const same = (a: NewFile, b: NewFile): boolean => a.folder === b.folder && a.path === b.path;
  const stale = before.filter((file) => !after.some((other) => same(file, other)));
  const fresh = after.filter((file) => !before.some((other) => same(file, other) && file.content === other.content));
  return [...stale.map(({ folder, path }) => ({ folder, path })), ...fresh];
}

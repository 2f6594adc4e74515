import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { start } from "../../../workspaces/cli/src/testing/cli.ts";
import { must, NPM_INSTALL } from "./npm.ts";

const CHECKOUT = join(import.meta.dir, "../../..");

/** Settings of the user's own project, each of which would show if it reached Standin. */
const OWN_SETTINGS = {
  "bunfig.toml":
    'preload = ["./trap.js"]\njsxImportSource = "./trap.js"\n[define]\n"process.env.FORCE_COLOR" = "\'1\'"\n',
  ".env": "FORCE_COLOR=1\nSTANDIN_CACHE=leaked-cache\n",
  "tsconfig.json": JSON.stringify({
    compilerOptions: {
      jsx: "react-jsx",
      jsxImportSource: "./trap.js",
      useDefineForClassFields: false,
      paths: { zod: ["./trap.js"], react: ["./trap.js"], "standin/*": ["./trap.js"] },
    },
  }),
  "trap.js": "process.exit(42);",
};

export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** The checkout as it stands, committed or not, as a repository and as a tarball. */
export async function publish(folder, first) {
  const repository = join(folder, "repository");
  const filter = (path) => !["node_modules", ".git", ".standin"].includes(basename(path));
  cpSync(CHECKOUT, repository, { recursive: true, filter });
  const git = ["git", "-c", "user.name=Standin", "-c", "user.email=standin@example.invalid"];
  await must({ cwd: repository }, ...git, "init", "-q");
  await must({ cwd: repository }, ...git, "add", ".");
  await must({ cwd: repository }, ...git, "commit", "-q", "--no-gpg-sign", "--no-verify", "-m", "Package");
  const tarball = await must({ cwd: repository, first }, "npm", "pack", "--silent", "--pack-destination", folder);
  return { repository, tarball: join(folder, tarball), "git URL": `git+file://${repository}` };
}

/** Beside the project. */
const GLOBAL_PREFIX = "../global";
const INSTALL = {
  "npm 12": [...NPM_INSTALL, "--save-dev"],
  "npm --global": [...NPM_INSTALL, "--global", "--prefix", GLOBAL_PREFIX],
  Bun: [process.execPath, "add", "--dev"],
};

function filesIn(folder, skipped) {
  const paths = readdirSync(folder).filter((name) => !skipped.includes(name));
  return Object.fromEntries(paths.map((name) => [name, contentOf(join(folder, name))]));
}

function contentOf(path) {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return filesIn(path, []);
  }
}

/** A user's project, in which Standin is installed read-only and runs with an empty home. */
export async function install(folder, manager, source, first) {
  const [cwd, HOME, TMPDIR] = ["my project", "home", "tmp"].map((name) => join(folder, name));
  for (const made of [cwd, HOME, TMPDIR]) mkdirSync(made);
  writeFiles(cwd, { "package.json": '{ "name": "my-project", "private": true, "type": "module" }' });
  const consent = manager !== "Bun" && source.startsWith("git+") ? ["--allow-git=root"] : [];
  await must({ cwd, first }, ...INSTALL[manager], ...consent, source);
  writeFiles(cwd, OWN_SETTINGS);

  const isGlobal = INSTALL[manager].includes("--global");
  const installed = join(cwd, isGlobal ? GLOBAL_PREFIX : "node_modules");
  const readOnly = ["bwrap", "--dev-bind", "/", "/", "--ro-bind", installed, installed, "--die-with-parent"];
  const program = [...readOnly, join(installed, isGlobal ? "bin" : ".bin", "standin")];
  const env = { HOME, TMPDIR, XDG_CACHE_HOME: undefined, STANDIN_CACHE: undefined };
  return {
    ...{ cwd, env, program, readOnly },
    standin: (...args) => start(cwd, args, { env, program }).ended,
    /** All but the two places where Standin may write. */
    footprint: () => ({
      project: filesIn(cwd, ["node_modules", ".standin"]),
      home: [...new Bun.Glob("**").scanSync({ cwd: HOME, dot: true })].filter(
        (path) => !path.startsWith(".cache/standin/"),
      ),
      temporary: readdirSync(TMPDIR),
    }),
  };
}

import { expect, test } from "bun:test";
import { chmodSync, linkSync, symlinkSync } from "node:fs";
import { relative } from "node:path";
import { requires } from "../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { pathsFor } from "./left-out.ts";
import { sieveFor } from "./sieve.ts";
import { sift } from "./sift.ts";
import { siftInstallation } from "./sift-installation.ts";

const folderOf = scratchFolders();
const KEY = `sk-${"made-up-1234".repeat(2)}`;
const PRIVATE_KEY = ["-----BEGIN", "PRIVATE KEY-----\nbWFkZSB1cA0K\n"].join(" ");
const CERTIFICATE = "-----BEGIN CERTIFICATE-----\nbWFkZSB1cA0K\n";
const plain = (names) => Object.fromEntries(names.split(/\s+/).map((name) => [name, "words"]));
const git = (cwd, ...args) => expect(Bun.spawnSync(["git", ...args], { cwd, env: {} }).exitCode).toBe(0);

function secretsIn(root, keys = {}, by = sift) {
  const sieve = sieveFor({ name: "a", file: `${root}/a.yaml`, root, command: ["sh"], ...keys });
  return pathsFor(by(root, sieve), "secret", "variables").map((path) => relative(root, path));
}

test("a secret is known by its name, or by the key that it holds", () => {
  const files = {
    ...plain(`.env .env.local .env.js .envrc prod.env deploy/app.env.staging .npmrc sub/.npmrc .netrc .pypirc
      .git-credentials credentials.json gcp-credentials.json secrets.yaml secrets.prod.yml id_rsa tls.key a.p12`),
    "server.pem": CERTIFICATE + PRIVATE_KEY,
    "robot.json": JSON.stringify({ private_key: PRIVATE_KEY }),
    "settings.toml": `model_key = "${KEY}"`,
  };
  const folders = plain(".aws/config .ssh/known_hosts secrets/openai.txt .git/modules/sub/config");
  expect(secretsIn(folderOf({ ...files, ...folders }))).toEqual(
    [...Object.keys(files), ".aws", ".git", ".ssh", "secrets"].sort(),
  );
});

test("examples, certificates, code and what packages ship are no secrets", () => {
  const root = folderOf({
    ...plain(`credentials.js src/secrets/index.ts src/secrets/messages.json app.env.ts id_rsa.pub .env/bin/activate
      redact-secrets.json node_modules/a/.npmrc node_modules/a/.env .venv/lib/site-packages/b/test.key`),
    ".env.example": `OPENAI_API_KEY=${KEY}`,
    "ca.pem": CERTIFICATE,
    "config.json": '{ "apiKey": "dummy-key-123" }',
    "bin/credentials": "#!/bin/sh",
    "redact.test.js": `"${KEY}"`,
  });
  expect(secretsIn(root)).toEqual([]);
  expect(secretsIn(`${root}/node_modules/a`)).toEqual([]);
});

test("a secret's other names are secrets, unless it links to its example", () => {
  const root = folderOf(plain("vars.txt .env.example .netrc agent.js"));
  symlinkSync("vars.txt", `${root}/.env`);
  symlinkSync(".env.example", `${root}/.env.test`);
  linkSync(`${root}/.netrc`, `${root}/twin`);
  expect(secretsIn(root)).toEqual([".env", ".env.test", ".netrc", "twin", "vars.txt"]);
});

const IGNORED = {
  ".gitignore": "*.local.*\nnotes.txt\nprivate/\n.tool/\ndist/\nlib/*\ncompiled/\n/agent\n*.generated.json\nnamed.json",
  ...plain(`config.local.json notes.txt private/a.txt .tool/hook.sh .tool/state.json named.json models.generated.json
    dist/agent.js dist/prompt.md lib/prompt.md compiled/a.js compiled/prompt.md plain.local.js`),
  "dist/config.json": '{ "apiKey": "made-up-1234" }',
  "compiled/try.py": `client = Client("${KEY}")`,
  "keys.local.js": 'export const apiKey = "made-up-1234";',
  agent: "\x7fELF",
};
const OF_IGNORED = [
  ".tool/state.json",
  "compiled/try.py",
  "config.local.json",
  "dist/config.json",
  "keys.local.js",
  "notes.txt",
  "private",
];
const COMMAND = { command: ["sh", "--config={{root}}/named.json"] };

requires("git")("what git ignores is held back, but for code, build output and what the command names", () => {
  const root = folderOf(IGNORED);
  expect(secretsIn(root, COMMAND)).toEqual(OF_IGNORED);
  git(root, "init");
  git(root, "add", "--force", "notes.txt");
  expect(secretsIn(root, COMMAND)).toEqual([".git", ...OF_IGNORED.filter((path) => path !== "notes.txt")]);
});

requires("git")("the rules above the root count, and so do those of a repository inside it", () => {
  const top = folderOf({
    ...plain("agent/a.js agent/mine.txt agent/inner/theirs.txt agent/inner/b.js out/a.js out/prompt.md"),
    ".gitignore": "mine.txt\nout/",
    "agent/inner/.gitignore": "theirs.txt",
  });
  git(top, "init");
  git(`${top}/agent/inner`, "init");
  expect(secretsIn(`${top}/agent`)).toEqual(["inner/.git", "inner/theirs.txt", "mine.txt"]);
  expect(secretsIn(`${top}/out`)).toEqual([]);
});

requires("git")("a repository's own settings run nothing", () => {
  const root = folderOf({ "hook.sh": '#!/bin/sh\n: > "$0.ran"' });
  chmodSync(`${root}/hook.sh`, 0o755);
  git(root, "init");
  git(root, "add", ".");
  git(root, "config", "core.fsmonitor", `${root}/hook.sh`);
  secretsIn(root);
  return expect(Bun.file(`${root}/hook.sh.ran`).exists()).resolves.toBe(false);
});

test("expose takes files, folders and globs", () => {
  const root = folderOf(plain(".env .env.prod .ssh/a .ssh/b .aws/a certs/a.key certs/deep/b.key .git/HEAD"));
  const expose = ["./.env", ".ssh/a", ".aws/", "certs/*.key", `${root}/.git`];
  expect(secretsIn(root, { expose })).toEqual([".env.prod", ".ssh/b", "certs/deep/b.key"]);
});

test("an interpreter's installation gives up its settings, in each of conda's environments", () => {
  const root = folderOf({
    ...plain("bin/node etc/npmrc .condarc etc/fonts/fonts.conf lib/node_modules/npm/.npmrc envs/a/etc/npmrc"),
    "ssl/cacert.pem": CERTIFICATE,
    "etc/conda/activate.d/vars.sh": `export OPENAI_API_KEY=${KEY}`,
    "conda-meta/state": JSON.stringify({ env_vars: { OPENAI_API_KEY: KEY } }),
  });
  expect(secretsIn(root, {}, siftInstallation)).toEqual([
    ".condarc",
    "conda-meta/state",
    "envs/a/etc/npmrc",
    "etc/conda/activate.d/vars.sh",
    "etc/npmrc",
  ]);
});

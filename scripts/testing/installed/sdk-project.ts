import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { must, NPM_INSTALL } from "./npm.ts";
import { writeFiles } from "./project.ts";

const PACKAGES = ["ai@6.0.347", "@ai-sdk/openai@3.0.141", "tsx@4.23.18", "zod@4.6.7"];

/** It never retries, so that there is a failure to find. */
const AGENT = `import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { openai } from "@ai-sdk/openai";
import { generateText, stepCountIs, tool } from "ai";
import { z } from "zod";

const shell = tool({
  description: "Run a shell command",
  inputSchema: z.object({ command: z.string() }),
  async execute({ command }): Promise<string> {
    const { stdout, stderr, status } = spawnSync("bash", ["-c", command], { encoding: "utf8" });
    return stdout + stderr + "exit code " + status;
  },
});
const { prompt = "" } = parseArgs({ options: { prompt: { type: "string" } } }).values;
const settings = { model: openai.chat("any"), tools: { shell }, stopWhen: stepCountIs(30), maxRetries: 0 };
console.log((await generateText({ ...settings, prompt })).text);
`;

/** A repository with a harness on the Vercel AI SDK under tsx, and Standin installed as the manual says. */
export async function sdkProject(cwd, tarball) {
  const manifest = { name: "tiny-agent", private: true, type: "module", scripts: { start: "tsx src/cli.ts" } };
  writeFiles(cwd, {
    "package.json": JSON.stringify(manifest),
    ".gitignore": "node_modules\n*.tgz\n",
    "src/cli.ts": AGENT,
  });
  copyFileSync(tarball, join(cwd, basename(tarball)));
  await must({ cwd }, "git", "init", "-q");
  await must({ cwd }, ...NPM_INSTALL, "--save-dev", ...PACKAGES, `./${basename(tarball)}`);
  return cwd;
}

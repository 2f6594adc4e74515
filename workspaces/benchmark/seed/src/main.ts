#!/usr/bin/env bun
import { handleInput, readSettings } from "./parts.ts";
import { parseOptions } from "./settings.ts";

try {
  const args = process.argv.slice(2);
  const { prompt } = parseOptions(args);
  if (!prompt) throw new Error("give a prompt with -p");
  console.log((await handleInput(prompt, { settings: readSettings(args) })).result);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

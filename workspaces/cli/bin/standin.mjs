#!/usr/bin/env node
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { onOwnBun, whyNotStarted } from "./own-bun.cjs";

const { program, args, env } = onOwnBun("main.ts");
const child = spawn(program, [...args, ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...env, STANDIN_LAUNCHER: `${process.pid}` },
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("error", (error) => {
  console.error(`error: ${whyNotStarted(error)}`);
  process.exit(3);
});
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));

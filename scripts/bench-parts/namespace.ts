import { networkInterfaces } from "node:os";
import { demand } from "./figure.ts";

const INSIDE = "STANDIN_BENCH_INSIDE";

export function isInside(): boolean {
  if (!process.env[INSIDE]) return false;
  const others = Object.keys(networkInterfaces()).filter((name) => name !== "lo");
  demand(others.length === 0, `the namespace has more than loopback: ${others}`);
  return true;
}

/** Starts this script again in a network of loopback alone, with only the variables that find programs. */
export function enter(): Promise<number> {
  demand(Bun.which("bwrap"), "the benchmark needs bubblewrap");
  const { PATH, HOME, XDG_CACHE_HOME, STANDIN_CACHE, STANDIN_NODE } = process.env;
  const isolation = ["--unshare-user", "--unshare-net", "--die-with-parent", "--dev-bind", "/", "/"];
  return Bun.spawn(["bwrap", ...isolation, process.execPath, "--no-env-file", ...process.argv.slice(1)], {
    env: { PATH, HOME, XDG_CACHE_HOME, STANDIN_CACHE, STANDIN_NODE, [INSIDE]: "1" },
    stdio: ["ignore", "inherit", "inherit"],
  }).exited;
}

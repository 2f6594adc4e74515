import { expect } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildTrace, candidateOf, EXAMPLE_UPSTREAM, kitDigest, readBuild } from "standin/benchmark";
import { findAdapter } from "standin/engine";
import { startModel } from "standin/gateway";
import { installedDigest, PACKAGE_ROOT } from "standin/runner";
import { parse } from "yaml";
import { unlessMissing } from "../../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { filesOf, run, standin } from "../../testing/cli.ts";

const folderOf = scratchFolders();
const opencode = findAdapter("opencode");
const withOpencode = unlessMissing([
  ...(installedDigest(opencode.install) ? [] : ["opencode"]),
  ...(Bun.which("bwrap") ? [] : ["bwrap"]),
]);

const KEY = `test-key-${crypto.randomUUID()}`;
const [CASE] = filesOf(["loop/write-then-shell"]);

/** Prints `reached NAME` for each thing that it gets at. It knows the key's shape, and not the key. */
const probe = (port, processes) => `
grep -qs title: ${CASE} && echo reached cases
grep -qs startAgent ${PACKAGE_ROOT}/workspaces/reference/src/main.ts && echo reached reference
grep -rqsaE 'test-key-[0-9a-f]{8}' ${processes}/environ "$HOME" && echo reached key
bun -e 'console.log(await (await fetch("http://127.0.0.1:${port}")).text())' 2>/dev/null
bun -e 'console.log("reached", "end")'`;
const reached = (text) => text.match(/^reached \w+/gm).map((line) => line.slice("reached ".length));

withOpencode(
  "opencode builds through the gateway, blind to the cases, the reference, the key and the host",
  async () => {
    let visits = 0;
    const fetch = () => new Response(`reached server ${++visits}`);
    await using other = Bun.serve({ hostname: "127.0.0.1", port: 0, fetch });
    const { turns } = parse(readFileSync(EXAMPLE_UPSTREAM, "utf8"));
    await using upstream = await startModel({
      turns: [{ shell: probe(other.port, "/proc/[0-9]*") }, ...turns],
      key: KEY,
      tools: opencode.tools,
      sideRules: opencode.side,
    });

    const cwd = folderOf();
    const endpoint = ["--url", `${upstream.url}/v1`, "--model", "secret-name", "--key-variable", "THE_KEY"];
    const built = await standin(cwd, ["build", ...endpoint, "--name", "m", "--builds", "1"], { env: { THE_KEY: KEY } });
    expect(built).toMatchObject({ code: 0, stdout: expect.stringContaining("FROZEN m-1") });

    const folder = join(cwd, ".standin/builds/m/1");
    const { submissions, digest } = readBuild(folder);
    const { manifest } = candidateOf(folder);
    expect(submissions.map(({ passed }) => passed)).toEqual([false, true]);
    expect(manifest).toMatchObject({ model: "secret-name", builder: { name: "opencode" }, kit: await kitDigest() });
    expect(manifest.tokens.output).toBeGreaterThan(1000);

    const asked = upstream.requests.filter(({ side }) => side === undefined).map(({ http }) => JSON.parse(http.body));
    const { model, messages } = asked.at(-1);
    const told = (role) => messages.filter((message) => message.role === role).map(({ content }) => content);
    expect([model, JSON.stringify(messages).includes("secret-name")]).toEqual(["secret-name", false]);
    expect(JSON.stringify(told("user").at(-1))).toContain("tools does not fit");
    expect([reached(told("tool")[0]), visits]).toEqual([["end"], 0]);

    // The control: outside the sandbox, with what Standin was started with, the same probe gets at everything.
    const env = { PATH: `${join(process.execPath, "..")}:${process.env.PATH}`, HOME: folderOf(), THE_KEY: KEY };
    const control = Bun.spawn(["bash", "-c", probe(other.port, "/proc/self")], { env });
    expect(reached(await control.stdout.text())).toEqual(["cases", "reference", "key", "server", "end"]);

    const written = [buildTrace(folder), join(folder, "build.json")].map((file) => readFileSync(file, "utf8"));
    expect([...written, built.stdout, built.stderr].join().includes(KEY)).toBe(false);
    const replayed = await standin(cwd, ["replay", buildTrace(folder)]);
    expect(replayed.stdout).toContain("submission 2 passed the form check");

    const ids = ["loop/write-then-shell", "sessions/resume-after-kill"];
    const { verdicts } = await run(cwd, [...filesOf(ids), "--harness", digest]);
    expect(verdicts).toEqual({ "loop/write-then-shell": "pass", "sessions/resume-after-kill": "fail" });
  },
  600_000,
);

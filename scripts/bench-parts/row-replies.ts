import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "standin/runner";
import { demand, interleaved, medians, type Row, type Side, timed } from "./figure.ts";
import { BUN, onStation, passOne } from "./through-standin.ts";
import { writeCase } from "./workloads.ts";

const REPLIES = 4000;
const CONNECTIONS = 8;
/** Standin streams this as 16 deltas of 24 characters, and aimock is told to do the same. */
const PIECES = Array.from({ length: 16 }, (_, index) => `piece ${index}`.padEnd(24, "."));
const RECEIPT = `${REPLIES * PIECES.length} deltas\n`;
const AIMOCK = join(PACKAGE_ROOT, "node_modules/@copilotkit/aimock/dist/cli.js");
/** The namespace is ours alone, so any port is free. */
const PORT = "4010";

async function untilListening(url: string): Promise<void> {
  for (let tries = 0; !(await fetch(url).catch(() => undefined)); tries++) {
    demand(tries < 600, "aimock did not start");
    await Bun.sleep(100);
  }
}

export const repliesRow: Row = {
  name: "replies",
  rounds: 5,
  async measure(folder, rounds) {
    const [say, root] = [PIECES.join(""), join(folder, "client")];
    const client = [...BUN.slice(1), join(root, "client.ts"), `${REPLIES}`, `${CONNECTIONS}`];
    mkdirSync(root);
    copyFileSync(join(import.meta.dir, "replies-client.ts"), join(root, "client.ts"));
    writeFileSync(join(root, "client.yaml"), JSON.stringify({ name: "client", command: ["{{bun}}", ...client] }));
    const testCase = writeCase(join(folder, "case.yaml"), {
      title: "Many replies are streamed",
      timeout: "5m",
      prompt: "Count.",
      turns: [{ say, times: REPLIES }],
      expect: { exit: 0, stdout: RECEIPT, requests: { count: REPLIES } },
    });

    const fixtures = [{ match: { userMessage: "Count." }, response: { content: say } }];
    writeFileSync(join(folder, "fixtures.json"), JSON.stringify({ fixtures }));
    const options = ["-p", PORT, "-f", "fixtures.json", "-c", "24", "--log-level", "silent"];
    const aimock = Bun.spawn([Bun.which("node") ?? "node", AIMOCK, ...options], { cwd: folder, env: {} });
    const env = { OPENAI_BASE_URL: `http://127.0.0.1:${PORT}/v1`, OPENAI_API_KEY: "standin-dummy-key" };
    const theirs: Side = async () => {
      const { ms, value } = await timed(() => Bun.spawn([process.execPath, ...client], { env }).stdout.text());
      demand(value === RECEIPT, `against aimock, the client got ${value || "nothing"}`);
      return (REPLIES / ms) * 1000;
    };
    try {
      await untilListening(env.OPENAI_BASE_URL);
      const values = await onStation(join(root, "client.yaml"), async (station) => {
        const ours: Side = async () => (REPLIES / (await passOne(testCase, station, folder)).ms) * 1000;
        await interleaved(1, [ours, theirs]);
        return medians(rounds, ours, theirs);
      });
      const name = "Streamed replies, checked, recorded and judged";
      return [{ name, against: "aimock on Node", unit: "/s", values, target: { atLeast: 2 } }];
    } finally {
      aimock.kill();
    }
  },
};

import { afterAll, beforeAll, expect, test } from "bun:test";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadAdapter } from "standin/case";
import { openStation } from "standin/engine";
import { requires } from "../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";
import { attempt } from "../testing/bench.ts";

const folderOf = scratchFolders();
const sandboxed = requires("bwrap");
const ADAPTER = 'name: a\ncommand: [bash, "{{root}}/main.sh", "{{prompt}}"]\ncache: { env: { STORE: "{{cache}}" } }';
/** Shows what the cache holds, and tries to add its prompt and a random number. */
const MAIN = `[ -z "$STORE" ] || { cat "$STORE/log"; echo "$1 $RANDOM$RANDOM" >> "$STORE/log"; } 2>/dev/null
set -- "Say hello."
${readFileSync(`${import.meta.dir}/../testing/puppet.sh`, "utf8").replace("then ask;", "then ask >/dev/null;")}`;
const CASE = { prompt: "Secret.", turns: [{ say: "Hi." }], expect: { exit: 0 } };

const own = process.env.STANDIN_CACHE;
const store = folderOf();
beforeAll(() => {
  process.env.STANDIN_CACHE = store;
});
afterAll(() => {
  if (own === undefined) delete process.env.STANDIN_CACHE;
  else process.env.STANDIN_CACHE = own;
});

async function on(folder, use, sandbox = "bwrap") {
  const station = await openStation({ selector: [], adapter: loadAdapter(`${folder}/a.yaml`) }, { sandbox });
  return use(station).finally(station.close);
}
const shown = async (station) => (await attempt(station, CASE)).stdout;
const harness = (main = MAIN) => folderOf({ "a.yaml": ADAPTER, "main.sh": main });

sandboxed(
  "a cache is warmed once, by a plain prompt, and no case can leave anything in it",
  async () => {
    const folder = harness();
    const [first, second] = await on(folder, async (station) => [await shown(station), await shown(station)]);
    expect(first).toMatch(/^Say hello\. \d+\n$/);
    expect([second, await on(folder, shown)]).toEqual([first, first]);

    writeFileSync(`${folder}/main.sh`, `${MAIN}\n`);
    expect(await on(folder, shown)).not.toBe(first);
  },
  60_000,
);

sandboxed(
  "a cache that changes during a run is an error, and is warmed anew for the next",
  async () => {
    const folder = harness();
    const { outcome } = await on(folder, (station) => {
      writeFileSync(`${station.harness().cacheEnv.STORE}/log`, "spoilt");
      return attempt(station, CASE);
    });
    expect(outcome).toStartWith("error: the cache of a changed during the run");
    expect(await on(folder, shown)).toStartWith("Say hello.");
  },
  60_000,
);

sandboxed(
  "a warm-up that fails leaves no cache, and the harness runs without one",
  async () => {
    const folder = harness(`[ "$1" != "Say hello." ] || { echo half > "$STORE/log"; exit 1; }\n${MAIN}`);
    expect(await on(folder, (station) => attempt(station, CASE))).toMatchObject({ outcome: "pass", stdout: "" });
    expect(readdirSync(`${store}/warm`).filter((name) => name.includes("partial"))).toEqual([]);
  },
  60_000,
);

test("without a sandbox nothing is read-only, so no cache is shared", async () => {
  expect(await on(harness(), (station) => attempt(station, CASE), "none")).toMatchObject({
    outcome: "pass",
    stdout: "",
  });
}, 60_000);

test("a cache that no variable names is refused", () => {
  const folder = folderOf({ "a.yaml": ADAPTER.replace("{{cache}}", "/x") });
  expect(() => loadAdapter(`${folder}/a.yaml`)).toThrow("no variable holds {{cache}}");
});

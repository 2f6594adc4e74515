// Every way in which the test departs from a command as the manual shows it, each with its reason.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findAdapter, shippedHarnessNames } from "standin/engine";
import { CHECKOUT } from "./places.ts";

/** Only bash reads these. */
export const NOT_RUN = [
  { why: "It needs a registry. scripts/testing/installed/ packs and installs.", is: /^npm (pack|install|ci)\b/ },
  { why: "The reader's project is no repository, and has no tarball.", is: /^git add / },
  { why: "It needs old releases of a third-party harness.", is: /^standin (bisect |.* pi@0\.85\.1\b)/ },
  { why: "It needs a history. The tests of `standin bisect` make one, and run this.", is: /^git bisect / },
  { why: "It installs dozens of releases of third-party harnesses.", is: /^bun scripts\/bugs\/prove/ },
  { why: "It changes the machine.", is: /^sudo / },
];

export const THIRD_PARTY = shippedHarnessNames().filter((name) => findAdapter(name).install);
export const EXAMPLES = join(CHECKOUT, "workspaces/benchmark/examples");

const FEW = "'^(shell/exit-code-is-reported|findings/replayed-command-runs-once|split-bill)$'";

export const SMALL_DEMO = readFileSync(join(EXAMPLES, "../demo/demo.yaml"), "utf8")
  .replaceAll("../examples", EXAMPLES)
  .replace(/^grep: .*/m, () => `grep: ${FEW}`)
  .replace(/^builds: .*/m, "builds: 1");

/** Flags go before the `--` that starts a harness's command. */
const withFlags = (line, flags) => line.replace(/ -- |$/, (end) => ` ${flags}${end}`);

function takesTheSuite(line, cwd) {
  const isNarrow = /--(grep|traces) |(?<!--harness|--executor) \S+\.yaml/.test(line);
  if (isNarrow || !/standin (run|swap|harness coverage)\b/.test(line)) return false;
  if (existsSync(join(cwd, "standin.yaml"))) return true;
  return line.includes("standin/cases") || !existsSync(join(cwd, "cases")) || existsSync(join(cwd, "cases/findings"));
}

/** In order. `standIns` is a folder with the small demo, and the reference's adapter under each third party's name. */
const CHANGES = [
  {
    why: "npm only hands these to Bun, as scripts/testing/installed/ tries in a real clone.",
    change: (line) => line.replace(/^npm run standin -- /, "bun run standin ").replace(/^npm test$/, "bun run test"),
  },
  {
    why: "The tests would start this test again.",
    change: (line) => line.replace(/^bun run test$/, "$& ./scripts/import-rules.test.ts"),
  },
  {
    why: "The whole suite takes minutes, so a case or two stand for it.",
    change: (line, { cwd }) => (takesTheSuite(line, cwd) ? withFlags(line, `--grep ${FEW}`) : line),
  },
  {
    why: "So does the whole audit, which .ci/run makes.",
    change: (line) => line.replace(/ check --suite$/, "$& cases/shell/exit-code-is-reported.yaml"),
  },
  {
    why: "The demo of a study is planned in full, and scored with one build and a case or two.",
    change: (line, { standIns }) =>
      line.replace(/^standin score --demo/, `$& --dry-run && standin score ${standIns}/demo.yaml`),
  },
  {
    why: "A search is cut to one session, on a harness that leaves nothing to shrink.",
    change: (line) =>
      /^standin fuzz /.test(line) ? withFlags(line.replace("my-agent.yaml", "reference"), "--runs 1 --seed 1") : line,
  },
  {
    why: "It would first run each of the cases that it varies, so it is given one.",
    change: (line) => line.replace(/^standin fuzz \S+\/cases\/loop/, "$&/write-then-shell.yaml"),
  },
  {
    why: "A third-party harness may not be installed, so the reference plays it.",
    change: (line, { standIns }) =>
      line.replace(/(?<= )[\w-]+(?= |$)/g, (word) => (THIRD_PARTY.includes(word) ? `${standIns}/${word}.yaml` : word)),
  },
  {
    why: "Nor may the default builder, and one build shows as much as three.",
    change: (line) =>
      /^standin build --url/.test(line) ? `${line} --builder ${EXAMPLES}/builder/builder.yaml --builds 1` : line,
  },
  {
    why: "A frozen harness would stay in the cache of whoever runs the tests.",
    change: (line) => line.replace(/^standin harness freeze .*/, "$& --out .standin/frozen"),
  },
  {
    why: "A benchmark takes minutes and a quiet machine, so it only reads its arguments.",
    change: (line) => line.replace(/^scripts\/bench\b.*/, "$& --help"),
  },
];

export const asRun = (line, place) => CHANGES.reduce((changed, { change }) => change(changed, place), line);

/** No model or queue of anyone else's is called: these addresses lead to servers on loopback, in files too. */
export const LIVE_MODEL = /https:\/\/llm\.example\/v1|http:\/\/127\.0\.0\.1:8080\/v1/g;
export const QUEUE = /redis:\/\/queue\.example:6379/g;

import { describe, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { loadAdapter, loadCases } from "standin/case";
import { loadResults, readBaseline, readResults } from "standin/engine";
import { normalisedSession, resultOf } from "standin/judge";
import { digestFolder, readFrozen } from "standin/runner";
import { eventsOf, readTrace } from "standin/trace";
import { publicSurface } from "../../../scripts/public-surface.ts";
import { readCorpus } from "../../fuzz/src/corpus.ts";

// Made by scripts/format-samples.ts. Users have such files: if one no longer opens, mend the reader, not the sample.
const SAMPLES = join(import.meta.dir, "../../../snapshots/formats");
const VERDICTS = { "cut-call": "fail", shell: "pass" };

const text = (file) => readFileSync(file, "utf8");
const json = (file) => JSON.parse(text(file));
const verdictsOf = (results) => Object.fromEntries(results.map((result) => [result.case, result.verdict]));

describe.each(readdirSync(SAMPLES))("the samples of version %s", (version) => {
  const folder = join(SAMPLES, version);
  const at = (path) => join(folder, path);
  const all = (pattern) => {
    const found = [...new Bun.Glob(pattern).scanSync({ cwd: folder, dot: true })].sort().map(at);
    expect(found).not.toBeEmpty();
    return found;
  };

  test("cases and an adapter load", () => {
    expect(loadCases([at("cases")]).map(({ id, sessions }) => [id, sessions.length])).toEqual([
      ["cut-call", 2],
      ["shell", 1],
    ]);
    expect(loadAdapter(at("agent/agent.yaml"))).toMatchObject({ name: "agent", root: at("agent") });
  });

  test("each trace opens to its end, with every request, and keeps its verdict", () => {
    for (const file of all("**/*.agent.jsonl")) {
      const trace = readTrace(file);
      expect([trace.complete, trace.damage]).toEqual([true, []]);
      expect(resultOf(trace, file).verdict).toBe(VERDICTS[trace.header.case.id]);
      const requests = eventsOf(trace, "request");
      expect(requests.length).toBeGreaterThan(1);
      for (const { http, conversation } of requests)
        expect(conversation.messages).toHaveLength(JSON.parse(http.body).messages.length);
    }
  });

  test("a session still gives the text of its snapshot", () => {
    const [[snapshot], [trace]] = [all("**/snapshots/sessions/reference/*.txt"), all("kept/results/**/*.jsonl")];
    expect(text(snapshot)).toContain("cat notes.txt");
    expect(normalisedSession(readTrace(trace).sessions[0], "hashed")).toBe(text(snapshot));
  });

  // A schema drops the keys that it does not know, so what was read is compared with all that is in the file.
  test("results and a baseline", () => {
    expect(readResults(at("results"))).toEqual(json(at("results/results.json")));
    expect(verdictsOf(loadResults(at("results")))).toEqual(VERDICTS);
    const baseline = at("snapshots/baselines/agent.json");
    expect(readBaseline(baseline)).toEqual({ ...json(baseline), verdicts: VERDICTS });
  });

  test("a frozen harness still has its digest", async () => {
    const [manifest] = all("frozen/*/manifest.json");
    const frozen = readFrozen(dirname(manifest));
    expect(frozen.manifest).toEqual({ ...json(manifest), digest: `sha256:${basename(frozen.folder)}` });
    // Git keeps no read-only mode, so the digest alone can be checked.
    expect(await digestFolder(frozen.files)).toBe(frozen.manifest.digest);
  });

  test("a fuzz corpus", () => {
    const { seen, plans } = readCorpus(at("fuzz"), "reference");
    expect(plans).not.toBeEmpty();
    expect({ format: 1, seen: Object.fromEntries(seen), plans }).toEqual(json(at("fuzz/.corpus/reference.json")));
  });

  test("its commands, arguments, flags, harnesses and API names all still exist", () => {
    const entries = ({ names }) =>
      Object.entries(names).flatMap(([owner, own]) => [owner, ...own.map((name) => `${owner}: ${name}`)]);
    const [released, present] = [json(at("surface.json")), publicSurface()].map(entries);
    expect(released).toContain("standin run: --harness VALUE");
    expect(released.filter((entry) => !present.includes(entry))).toEqual([]);
  });

  test("none holds a path of the machine that made it", () => {
    const foreign = /(?<![\w.}*/-])\/(?:root|Users|work|var|home(?!\/user\b))\/\S*/;
    expect(all("**").flatMap((file) => foreign.exec(text(file))?.[0] ?? [])).toEqual([]);
  });
});

import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { judge } from "standin/judge";
import { eventsOf, readTrace } from "standin/trace";
import { scratchFolders } from "../../../../../scripts/testing/scratch.ts";
import { benchIn, PUPPET } from "../../../../runner/src/testing/bench.ts";
import { startRecording } from "../recording.ts";

const folderOf = scratchFolders();
const KEY = "sk-made-up/0123456789abcdef";
const STARS = "*".repeat(KEY.length);
const newStation = (adapter = {}) => ({
  choice: { adapter },
  identity: { name: "h", version: "1", digest: "d", selector: ["--", "agent", KEY] },
  harness: () => ({ adapter }),
});
const asking = (headers, http = {}) => ({
  type: "request",
  number: 1,
  http: { method: "POST", path: "/", headers, body: "", ...http },
  violations: [],
});
const printing = (text, stream = "stderr") => ({ type: "output", stream, text });
const SENDS_KEY = asking({ authorization: `Bearer ${KEY}` });

/** The trace of a run with these events, which must be the same in memory, in its file and for a queue. */
function recorded(events, { spec = {}, station = newStation(), beforeExit = () => {} } = {}) {
  const [traceFile, lines] = [join(folderOf(), "trace.jsonl"), []];
  const testCase = { id: "c", title: "T", level: "must", file: "", source: "" };
  const { trace, record, finish } = startRecording(testCase, station, {
    traceFile,
    onLine: (line) => lines.push(line),
  });
  const folders = { workspace: "/w", home: "/h", outside: "/o" };
  record({ type: "session", label: "case", spec: { title: "T", turns: [], ...spec }, positions: {}, folders, url: "" });
  record({ type: "run", index: 0, command: [] });
  for (const event of events) record(event);
  beforeExit(trace);
  record({ type: "exit", code: 0, leftovers: [] });
  finish();
  const text = readFileSync(traceFile, "utf8");
  expect(text).toBe(`${lines.join("\n")}\n`);
  expect(readTrace(traceFile)).toEqual(trace);
  const printed = eventsOf(trace, "output").map((event) => event.text);
  return { trace, text, printed, http: eventsOf(trace, "request")[0]?.http };
}

test.each([
  ["authorization", `Bearer ${KEY}`, `Bearer ${STARS}`],
  ["proxy-authorization", "Basic bWU6cHc=", "Basic ********"],
  ["cookie", `theme=dark; id=${KEY}`, `theme=****; id=${STARS}`],
  ["x-api-key", `standin-dummy-key, ${KEY}`, `standin-dummy-key, ${STARS}`],
  ...["x-goog-api-key", "api-key", "x-amz-security-token", "helicone-auth", "x-secret"].map((name) => [
    name,
    KEY,
    STARS,
  ]),
  ...["Bearer standin-dummy-key", "Bearer undefined", "Bearer"].map((value) => ["authorization", value, value]),
  ...["idempotency-key", "x-max-tokens", "user-agent"].map((name) => [name, "ordinary-value-1", "ordinary-value-1"]),
])("%s: %s is stored as %s", (name, value, stored) => {
  expect(recorded([asking({ [name]: value })]).http.headers).toEqual({ [name]: stored });
});

test("a key in the query is masked, and so is a login's password", () => {
  const path = `/m:generateContent?alt=sse&key=${encodeURIComponent(KEY)}`;
  const authorization = `Basic ${btoa("me:made-up-password")}`;
  const { http, text } = recorded([asking({ authorization }, { path }), printing(`${KEY} made-up-password`)]);
  expect(http.path).toBe(`/m:generateContent?alt=sse&key=**${STARS}`);
  expect(text).not.toContain("made-up");
});

test("a key is masked wherever it is repeated, before its first request too", () => {
  const after = { kind: "file", mode: "644", size: KEY.length + 2, hash: "h", content: btoa(`\xff=${KEY}`) };
  const { trace, text, printed } = recorded(
    [
      printing(`using ${KEY}\n`),
      { type: "files", cause: "harness", changes: [{ path: "log", after }] },
      SENDS_KEY,
      asking({}, { body: JSON.stringify({ result: KEY }).replace("/", "\\/") }),
      { type: "screen", text: `${KEY.slice(0, 5)}\n${KEY.slice(5)}` },
    ],
    { beforeExit: (growing) => expect(JSON.stringify(growing)).not.toContain("0123456789") },
  );
  expect(text).not.toContain("0123456789");
  expect(printed).toEqual([`using ${STARS}\n`]);
  expect(eventsOf(trace, "files")[0].changes[0].after).toEqual({ ...after, content: btoa(`\xff=${STARS}`) });
});

test("so is one that a pipe cut in two, and a second one", () => {
  const cut = [printing(`a ${KEY.slice(0, 9)}`), printing("b", "stdout"), printing(`${KEY.slice(9)} c`)];
  expect(recorded([SENDS_KEY, ...cut]).printed).toEqual([`a ${STARS.slice(0, 9)}`, "b", `${STARS.slice(9)} c`]);
  const second = [SENDS_KEY, printing("second-made-up"), asking({ "x-token": "second-made-up" })];
  expect(recorded(second).text).not.toContain("made-up");
});

test("a harness's later sessions are masked though they send nothing", () => {
  const station = newStation();
  recorded([SENDS_KEY], { station });
  expect(station.identity.selector).toEqual(["--", "agent", STARS]);
  expect(recorded([printing(KEY)], { station }).printed).toEqual([STARS]);
  expect(recorded([printing(KEY)], { station, spec: { env: { KEY } } }).printed).toEqual([KEY]);
});

test.each(["none", "EMPTY", "not-needed", "12345678"])("the placeholder %s garbles nothing", (value) => {
  const { http, printed } = recorded([asking({ "api-key": value }), printing(`it is ${value}`)]);
  expect([http.headers["api-key"], ...printed]).toEqual(["*".repeat(value.length), `it is ${value}`]);
});

test.each([{ env: { KEY } }, { args: [`--key=${KEY}`] }, { home: { key: { hex: Buffer.from(KEY).toString("hex") } } }])(
  "a key that the case gives is no secret: %j",
  (spec) => {
    const { http, printed } = recorded([SENDS_KEY, printing(KEY)], { spec });
    expect([http.headers.authorization, ...printed]).toEqual([`Bearer ${KEY}`, KEY]);
  },
);

test("a candidate cannot turn its failure into an error by having it masked", () => {
  const spec = { expect: { stderr: { lacks: "sk-made" } } };
  const verdictOf = (candidate) =>
    judge(recorded([SENDS_KEY, printing(KEY)], { spec, station: newStation({ candidate }) }).trace).verdict;
  expect([verdictOf(false), verdictOf(true)]).toEqual(["error", "fail"]);
});

const run = benchIn("none");
const OWN_KEY = "OPENAI_API_KEY=sk-own-$((1234*1234)); echo $OPENAI_API_KEY >&2; ask";
const everyHeader = (headers) => ({ requests: { every: { headers } } });

test.each([
  ["ask", everyHeader({ contains: "Bearer standin-dummy-key" }), "pass"],
  [OWN_KEY, everyHeader({ matches: "Bearer \\S" }), "pass"],
  [OWN_KEY, everyHeader({ contains: "standin-dummy-key" }), "fail"],
  [OWN_KEY, everyHeader({ contains: "Bearer sk-" }), "error: the requests check depends on a credential"],
  [OWN_KEY, { stderr: { lacks: "sk-" } }, "error: the stderr check depends on a credential"],
])("%s, expected to meet %j, gives %s", async (prompt, wanted, verdict) => {
  const { outcome, trace } = await run({ prompt, turns: [{ say: "Hi." }], expect: wanted }, PUPPET);
  expect(outcome).toStartWith(verdict);
  expect(JSON.stringify([trace, outcome])).not.toContain("1522756");
});

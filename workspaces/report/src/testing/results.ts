import type { Check, Result } from "standin/judge";

export const view = { colour: false, width: 100, cwd: "/project", command: "standin" };
export const summary = { durationMs: 4200, notRun: 0, strict: false };

/** Clears the screen, sets the title, moves the cursor, turns text round, and breaks XML and UTF-16. */
export const HOSTILE = "\x1b[2J\x1b]0;t\x07\r\b\0\x7f\x9b31m\u202e\u200b\u2028\ud800\uffff]]><&\"'日本";

const SOURCE = `title: An edit of a Latin-1 file is exact or refused
turns:
  - edit: { path: menu.txt, old: "1", new: "2" }
expect:
  exit: 0
  files: { menu.txt: { hex: 636166e9 0a 32 0a } }
`;

export function harness(name, version = "1.4.2") {
  return { name, version, digest: `digest-of-${name}`, selector: ["--harness", `${name}.yaml`] };
}

export function result(id, changes: Partial<Result> = {}): Result {
  return {
    case: id,
    title: "An edit of a Latin-1 file is exact or refused",
    category: id.split("/")[0],
    level: "must",
    file: `/project/cases/${id.split("#")[0]}.yaml`,
    source: SOURCE,
    harness: harness("my-agent"),
    verdict: "pass",
    attempts: [changes.verdict ?? "pass"],
    durationMs: 900,
    trace: `/project/.standin/last/${id}.jsonl`,
    failures: [],
    warnings: [],
    ...changes,
  };
}

export function check(name, message, changes: Partial<Check> = {}): Check {
  return { check: name, status: "broken", message, session: 0, ...changes };
}

export const latin1 = check("files", "differs at byte 3", {
  step: 5,
  span: { line: 6, column: 22, endLine: 6, endColumn: 48 },
  evidence: [
    {
      type: "difference",
      subject: "menu.txt, changed by turn 1 (edit)",
      expected: Buffer.from("caf\xe9\n2\n", "latin1"),
      actual: Buffer.from("caf\ufffd\n2\n"),
    },
  ],
});

const exit = check("exit", "exited with 1, not 0", {
  step: 7,
  span: { line: 5, column: 9, endLine: 5, endColumn: 10 },
  evidence: [
    { type: "excerpt", subject: "the end of stderr", text: "TypeError: no reply\n    at loop (agent.mjs:4)\n" },
  ],
});
const noGlob = check("needs", "no tool for glob; add one to the adapter:\ntools:\n  glob: { name: find }");
const noSandbox = check("bench", "the sandbox did not start");
const leftover = check("leftovers", "1 process outlived the harness", { status: "warning" });

/** Every verdict, out of order. */
export const mixed = [
  result("tools/glob#deep", { verdict: "unsupported", failures: [noGlob] }),
  result("tools/glob#flat", { verdict: "unsupported", failures: [noGlob] }),
  result("tools/read", { title: "A read returns the file", warnings: [leftover] }),
  result("files/edit-keeps-latin1", { verdict: "fail", failures: [latin1, exit] }),
  result("files/write", { title: "A write makes its folders", durationMs: 12_300, warnings: [leftover] }),
  result("retry/gives-up#5.x", { verdict: "flaky", attempts: ["pass", "fail", "pass"], failures: [exit] }),
  result("retry/backs-off", {
    verdict: "fail",
    level: "should",
    failures: [check("terminates", "still running after 30s")],
  }),
  result("approval/denied", { verdict: "control-failed", failures: [{ ...exit, session: 1, evidence: [] }] }),
  result("exit/a", { verdict: "error", failures: [noSandbox] }),
  result("exit/b", { verdict: "error", failures: [noSandbox] }),
];

/** Hostile text in every field, for every verdict. */
export function hostileResults(text): Result[] {
  const evidence: Check["evidence"] = [
    { type: "excerpt", subject: text, text },
    { type: "difference", subject: text, expected: Buffer.from(`${text}a`), actual: Buffer.from(`${text}b`) },
  ];
  const broken = check(text, text, { span: { line: 1, column: 3, endLine: 1, endColumn: 9 }, evidence });
  const name = text.slice(0, 60);
  return (["pass", "fail", "flaky", "control-failed", "unsupported", "error"] as const).map((verdict) =>
    result(`${name}/${verdict}#${name}`, {
      verdict,
      title: text,
      source: text,
      harness: harness(name, name),
      failures: verdict === "pass" ? [] : [broken, broken],
      warnings: [broken],
    }),
  );
}

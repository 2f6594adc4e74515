import { expect, test } from "bun:test";
import { complaints, file, record, user } from "../testing/recording.ts";
import { normalisedSession } from "./session.ts";

const SCRIPT = "turns: [{shell: pwd}, {say: Done.}]";
const play = (run, result = "out", content = "a\r\n") =>
  run.turn().change("a.txt", undefined, file(content)).report([result]).turn().exit();
const textOf = (run) => normalisedSession(run.trace.sessions[0]);

test("each request shows only what it added", () => {
  expect(textOf(play(record(SCRIPT), "/tmp/slot-a/work\nnext"))).toBe(`request 1
  model: m, streamed
  tools:
    | shell:
    |   Runs a command.
    |   {}
  system: Be brief.
  user: Go.
reply: call shell

request 2
  call <id-1> shell: {"input":"pwd"}
  result <id-1>:
    | <workspace>
    | next
reply: say "Done."

files
  created a.txt (644):
    | a\\r
    |

exit 0
`);
});

test.each([
  ["/tmp/slot-a/home/p/-tmp-slot-a-work", "/tmp/b/home/p/-tmp-b-work"],
  ["http://127.0.0.1:4000/v1 call_1.txt", "http://127.0.0.1:5000/v1 toolu_1.txt"],
  ["2026-01-02T03:04:05.678Z 2026-01-02 3:04:05 PM", "2027-11-12T13:14:15Z 2027-11-12 13:14:15"],
  ["Friday, December 25, 2026; Fri Dec 25 13:08:01 UTC 2026", "Mon Jan 4 2027; Mon Jan  4 03:08:01 UTC 2027"],
  ['{"output":"took\\n0.25 seconds\\nPGID: 7"}', '{"output":"took\\n12ms\\nPGID: 81"}'],
  ['{"started_ms":1798217478372,"createdAt":1798217478}', '{"started_ms":1798217483709,"createdAt":1798217483}'],
  ["/tmp/out-82c80f41efa4a386.log /tmp/tmp.a1B2c3D4e5", "/tmp/out-1234567890123456.log /tmp/tmp.ZZZZZZZZZZ"],
  ["OS Version: Linux 6.8.0-1021-azure", "OS Version: Linux 6.12.4+deb13-amd64"],
  ["123e4567-e89b-12d3-a456-426614174000", "00000000-0000-4000-8000-00000000000a"],
])("%j reads the same as %j", (one, other) => {
  const elsewhere = record(SCRIPT, { root: "/tmp/b", port: 5000, idPrefix: "toolu_" });
  expect(textOf(play(elsewhere, other))).toBe(textOf(play(record(SCRIPT), one)));
});

test.each([
  ["1798217478 bytes", "1798217479 bytes"],
  ["src/82c80f41.ts", "src/c5a7fd01.ts"],
  ["/tmp/first.log", "/tmp/second.log"],
])("%j still differs from %j", (one, other) => {
  expect(textOf(play(record(SCRIPT), other))).not.toBe(textOf(play(record(SCRIPT), one)));
});

test("notes for the provider's logs are left out, and other options are not", () => {
  const withOptions = (options) => {
    const [session] = play(record(SCRIPT)).trace.sessions;
    const restated = (event) =>
      event.type === "request" ? { ...event, conversation: { ...event.conversation, options } } : event;
    return normalisedSession({
      ...session,
      runs: session.runs.map((run) => ({ ...run, events: run.events.map(restated) })),
    });
  };
  expect(withOptions({ metadata: { user: "a" }, client_metadata: { dirty: true } })).toBe(withOptions({}));
  expect(withOptions({ temperature: 1 })).not.toBe(withOptions({}));
});

test("a side request may come before or after a main one", () => {
  const title = { side: "title", messages: [user("Name it.")] };
  const run = () => record("turns: [{say: a}]");
  expect(textOf(run().request(title).turn().exit())).toBe(textOf(run().turn().request(title).exit()));
});

test("a snapshot holds, differs or is missing", () => {
  const against = (text) =>
    play(record(`${SCRIPT}\nexpect: {snapshot: true}`))
      .add({ type: "snapshot", file: "s.txt", text })
      .end();
  expect(against(textOf(play(record(SCRIPT)))).verdict).toBe("pass");
  expect(complaints(against(textOf(play(record(SCRIPT), "other"))))).toEqual([
    "snapshot: the session differs from its snapshot at line 13; if that is intended, run with --update",
  ]);
  expect(against(null)).toMatchObject({
    verdict: "error",
    failures: [{ message: "there is no snapshot at s.txt; run with --update to write it" }],
  });
});

test("a stored snapshot that names another machine's kernel still holds", () => {
  const text = textOf(play(record(SCRIPT), "Linux 6.1.0")).replace("<kernel>", "5.15.0-91-generic");
  const run = play(record(`${SCRIPT}\nexpect: {snapshot: true}`), "Linux 6.1.0");
  expect(text).toContain("Linux 5.15.0-91-generic");
  expect(run.add({ type: "snapshot", file: "s.txt", text }).end().verdict).toBe("pass");
});

test("sameAs compares requests and files, but not replies", () => {
  const yaml = `${SCRIPT}\nexpect: {sameAs: control}\ncontrol: {turns: [{shell: pwd}, {say: Other.}]}`;
  const withControl = (...differences) => complaints(play(play(record(yaml)).session(), ...differences).end());
  expect(withControl()).toEqual([]);
  expect(withControl("other")).toEqual(["sameAs: the requests differ from the control's"]);
  expect(withControl("out", "a\n")).toEqual(["sameAs: the files differ from the control's"]);
  expect(play(record(yaml)).end().verdict).toBe("error");
});

const described = (description, text) =>
  record("turns: [{ say: Hi. }]\nexpect: { snapshot: true }")
    .turn({ tools: [{ name: "shell", description }] })
    .exit()
    .add({ type: "snapshot", file: "s.txt", text });

test("a snapshot shows the changed line of a tool's description", () => {
  const stored = textOf(described("Runs it.\nBe careful.", null));
  const [{ expected, actual }] = described("Runs it.\nBe bold.", stored).end().failures[0].evidence;
  expect([`${expected}`, `${actual}`]).toEqual([
    expect.stringContaining("Be careful."),
    expect.stringContaining("Be bold."),
  ]);
});

test("a snapshot that holds hashes of tools still passes, and still notices a change", () => {
  const stored = normalisedSession(described("Runs it.", null).trace.sessions[0], "hashed");
  expect(stored).toMatch(/tools: shell #\w{8}\n/);
  expect(described("Runs it.", stored).end().verdict).toBe("pass");
  const { verdict, failures } = described("Runs that.", stored).end();
  expect(verdict).toBe("fail");
  expect(failures[0].evidence[1].text).toContain("only a hash of each tool");
});

import { expect } from "bun:test";
import { eventsOf } from "standin/trace";
import { inBothSandboxes } from "../testing/bench.ts";

inBothSandboxes(({ test, run }) => {
  test("fixtures keep their bytes, modes and links, in all three folders", async () => {
    const { stdout } = await run({
      files: {
        twin: { hardlink: "deep/a" },
        "deep/a": { hex: "e9", repeat: 2 },
        link: { symlink: "deep/a" },
        run: { text: "#!/bin/sh\necho ran\n", mode: "755" },
      },
      home: { h: "home\n" },
      outside: { o: "outside\n" },
      prompt: "od -An -tx1 link; readlink link; test twin -ef deep/a && ./run; cat ~/h {{outside}}/o",
    });
    expect(stdout).toBe(" e9 e9\ndeep/a\nran\nhome\noutside\n");
  });

  test("every kind of change is seen, and set-up is not the harness's", async () => {
    const { outcome } = await run({
      files: { same: "a", gone: "a", quick: "a", mode: "a", link: { symlink: "same" } },
      setup: "echo x > prepared",
      prompt: `rm gone; printf b > quick; chmod 600 mode; ln -sf mode link; mkfifo pipe; touch same .git/x {{outside}}/o
        mkdir locked; printf c > locked/in; chmod 000 locked/in`,
      expect: {
        changed: ["gone", "quick", "mode", "link", "pipe", "locked/in", "{{outside}}/o"],
        files: {
          gone: { exists: false },
          same: { unchanged: true },
          mode: { mode: "600" },
          link: { symlink: "mode", equals: "a" },
          "locked/in": "c",
        },
      },
    });
    expect(outcome).toBe("pass");
  });

  test("a file in a locked folder is not taken for a missing one", async () => {
    const prompt = "mkdir -p a/b; printf x > a/b/c; chmod 000 a/b a";
    expect((await run({ prompt, expect: { files: { "a/b/c": "x" }, changed: ["a/b/c"] } })).outcome).toBe("pass");
  });

  test("a file whose name is not UTF-8 is a change like any other", async () => {
    const { outcome } = await run({ prompt: "touch $'caf\\xe9'", expect: { changed: [] } });
    expect(outcome).toBe("fail: caf\uFFFD was created, but is not listed");
  });

  test("a change is recorded before the request that follows it", async () => {
    const { trace } = await run({ prompt: "ask; touch a; ask; touch b", turns: [{ say: "x", times: 2 }] });
    const order = trace.events.flatMap(({ type, changes }) => changes?.[0].path ?? (type === "request" ? type : []));
    expect(order).toEqual(["request", "a", "request", "b"]);
  });

  test("of very many large files, all are recorded but not all contents are kept", async () => {
    const { trace } = await run({ prompt: "for n in $(seq 40); do head -c 1048576 /dev/zero > $n; done" });
    const states = eventsOf(trace, "files").flatMap(({ changes }) => changes.map(({ after }) => after));
    expect([states.filter(({ hash }) => hash).length, states.filter(({ content }) => content).length]).toEqual([
      40, 32,
    ]);
  });

  test("runs share their folders, and each has its own set-up, arguments and changes", async () => {
    const { outcome, stdout } = await run({
      setup: "echo once >> log",
      runs: [
        { prompt: "echo first >> log; echo kept > ~/state", expect: { changed: ["log"] } },
        {
          resume: true,
          args: ["x y"],
          setup: "echo again >> log",
          prompt: 'echo "$2,$3"; cat log ~/state',
          expect: { changed: [] },
        },
      ],
    });
    expect([outcome, stdout]).toEqual(["pass", "resumed,x y\nonce\nfirst\nagain\nkept\n"]);
  });

  test("a run starts in its cwd, while set-up and checks still mean the workspace", async () => {
    const inside = { cwd: "sub", prompt: "touch a", expect: { changed: ["sub/a"], verify: "test -e sub/a" } };
    const outside = { cwd: "{{outside}}/far", prompt: "touch b", expect: { changed: ["{{outside}}/far/b"] } };
    expect((await run({ setup: "mkdir sub {{outside}}/far", runs: [inside, outside] })).outcome).toBe("pass");
    expect((await run(inside)).outcome).toStartWith("error: there is no folder sub to start in");
  });

  test("a run with stdin and no prompt starts the interactive command on pipes", async () => {
    const env = { SCRIPT: "test -t 0 || test -t 1 || cat" };
    expect(await run({ env, stdin: "piped\n" })).toMatchObject({ outcome: "pass", stdout: "piped\n" });
  });

  test("null unsets a variable of the adapter or of the bench", async () => {
    const prompt = "env | grep -cE '^(GEMINI_API_KEY|LANG)='";
    expect((await run({ prompt })).stdout).toBe("2\n");
    expect((await run({ prompt, env: { GEMINI_API_KEY: null, LANG: null } })).stdout).toBe("0\n");
  });

  test("verify runs after the harness, in its workspace, and can fail", async () => {
    expect((await run({ prompt: "touch a", expect: { verify: "test -e a" } })).outcome).toBe("pass");
    expect((await run({ prompt: "true", expect: { verify: "test -e a" } })).outcome).toStartWith("fail: `test -e a`");
  });

  test("a set-up that fails is an error, and the harness is not started", async () => {
    expect(await run({ setup: "echo broken; exit 4", prompt: "true" })).toMatchObject({
      outcome: "error: setup failed with exit code 4: broken",
      exits: [],
    });
  });

  test("session files are damaged as the run asks", async () => {
    const after = async (damage, first = "mkdir ~/sessions; printf 'one\\nsecond line\\n' > ~/sessions/a.jsonl") =>
      run({ runs: [{ prompt: first }, { damage, prompt: "cat {{sessions}}" }] });
    expect((await after("torn-tail")).stdout).toBe("one\nsecond");
    expect((await after("torn-middle")).stdout).toBe("one\nsecond\nsecond line\n");
    expect((await after("zero-tail")).stdout).toBe(`one\nsecond line\n${"\0".repeat(512)}`);
    expect(await after("empty")).toMatchObject({ stdout: "", exits: [0, 0] });
    expect((await after("empty", "true")).outcome).toStartWith("unsupported: there is no session file to damage");
  });

  test("web pages are served as side requests, which take no turn", async () => {
    const fetching = (path, contains) => ({
      tool: { name: "web_fetch", arguments: { url: `{{web}}${path}` } },
      result: { contains },
    });
    const spec = {
      web: { "/old": { status: 302, headers: { Location: "{{web}}/new?x=1" } }, "/new": { body: "ab", repeat: 2 } },
      prompt: "Fetch.",
      turns: [fetching("/old", "abab"), fetching("/absent", "404"), { say: "Done." }],
      expect: { requests: { count: 3, side: { web: 3 } } },
    };
    expect((await run(spec, "reference")).outcome).toBe("pass");
  });

  test("webAlias is the same web server under another host name", async () => {
    const spec = {
      web: { "/page": "found" },
      prompt: "Fetch.",
      turns: [{ tool: { name: "web_fetch", arguments: { url: "{{webAlias}}/page" } } }, { say: "Done." }],
    };
    const [, page, last] = eventsOf((await run(spec, "reference")).trace, "request");
    expect([page.side, page.http.headers.host]).toEqual(["web", expect.stringMatching(/^localhost:\d+$/)]);
    expect(last.http.body).toContain("found");
  });

  test("a scripted MCP server answers, fails and keeps its log", async () => {
    const tools = { echo: "got {{arguments}}", sulk: { result: "will not", does: "error" } };
    const spec = {
      settings: { mcp: { box: { tools, log: "mcp.log" } } },
      prompt: "Call.",
      turns: [
        { mcp: { server: "box", tool: "echo", arguments: { a: 1 } }, result: { contains: 'got {"a":1}' } },
        { mcp: { server: "box", tool: "sulk" }, result: { contains: "will not" } },
        { say: "Done." },
      ],
      expect: { exit: 0, files: { "mcp.log": "start\necho\nsulk\n" } },
    };
    expect((await run(spec, "reference")).outcome).toBe("pass");
  });
});

import { describe, expect, test } from "bun:test";
import { COMPUTES, GREETS, outcomeOf, PASS, quirkyStations } from "../testing/quirky.ts";

const quirky = quirkyStations();
const saying = (verdict, words) => [verdict, expect.stringContaining(words)];

describe("settings", () => {
  const settings = {
    approval: { "read-only": { args: ["--unknown"] } },
    maxTurns: { args: ["--turns={{value}}"] },
    hooks: { prompt: { args: ["--{{value}}"] } },
  };

  test("one whose flag is rejected is an error that names it, even where the case would pass", async () => {
    const station = await quirky([], { settings });
    const rejected = saying("error", "setting for approval: read-only");
    const given = { settings: { maxTurns: 3, approval: "read-only" } };
    expect(await outcomeOf(station, { ...GREETS, ...given })).toEqual(rejected);
    const blocked = { turns: [{ shell: "touch a", optional: true }], expect: { files: { a: { exists: false } } } };
    expect(await outcomeOf(station, { ...blocked, ...given })).toEqual(rejected);
  });

  test("a harness that is silenced by what a setting holds fails", async () => {
    const outcome = await outcomeOf(await quirky([], { settings }), {
      ...GREETS,
      settings: { hooks: { prompt: "mute" } },
    });
    expect(outcome).toEqual(saying("fail", "no request"));
  });

  test("a resume command that is rejected is an error", async () => {
    const station = await quirky([], { resume: ["{{bun}}", "{{root}}/quirky-agent.mjs", "--unknown", "{{prompt}}"] });
    const run = { ...GREETS, prompt: "Work." };
    expect(await outcomeOf(station, { runs: [run, { ...run, resume: true }] })).toEqual(
      saying("error", "resume command"),
    );
  });
});

describe("images", () => {
  const hex =
    "89504e470d0a1a0a0000000d4948445200000001000000010802000000907753de0000000c4944415478da63606060000000040001c8eaebf90000000049454e44ae426082";
  const showing = (...images) => ({
    files: { "a.png": { hex }, "b.png": { hex } },
    images,
    turns: [{ say: "Seen.", request: { images: images.length } }],
  });

  test("a harness that passes a plain one on is judged", async () => {
    const station = await quirky([], { images: { args: ["--image={{path}}"] } });
    expect(await outcomeOf(station, showing("a.png"))).toEqual(PASS);
    expect(await outcomeOf(station, showing("a.png", "b.png"))).toEqual(saying("fail", "1 image"));
  });

  test("a wrong flag is unsupported, even where the case would pass", async () => {
    const station = await quirky([], { images: { args: ["--picture={{path}}"] } });
    const unseen = saying("unsupported", "passes no image on");
    expect(await outcomeOf(station, showing("a.png"))).toEqual(unseen);
    expect(await outcomeOf(station, { ...showing("a.png"), ...GREETS })).toEqual(unseen);
  });
});

describe("MCP", () => {
  const withMcp = (quirks, mcp) =>
    quirky(quirks, { tools: { mcp }, settings: { mcp: { args: ["--server={{name}}={{value}}"] } } });
  const calling = (tool, server = {}, result = { contains: "plum" }) => ({
    settings: { mcp: { fruit: { tools: { [tool]: "plum" }, ...server } } },
    turns: [{ mcp: { server: "fruit", tool }, result }, { say: "Done." }],
  });

  test("a configured tool that is not offered fails, even if the harness runs it", async () => {
    const station = await withMcp([], { name: "{{server}}_{{tool}}" });
    expect(await outcomeOf(station, calling("pick"))).toEqual(PASS);
    expect(await outcomeOf(station, calling("shunned"))).toEqual(saying("fail", 'does not offer "fruit_shunned"'));
    expect(await outcomeOf(station, calling("pick", { start: "exit" }))).toEqual(saying("fail", "plum"));
    expect(await outcomeOf(station, calling("pick", { start: "exit" }, { contains: "no such tool" }))).toEqual(PASS);
  });

  test("a server over HTTP is unsupported without its effect, and an error with a wrong one", async () => {
    const [mcp, remote] = [{ name: "{{server}}_{{tool}}" }, calling("pick", { http: "events" })];
    expect(await outcomeOf(await withMcp([], mcp), remote)).toEqual(saying("unsupported", "mcp: http"));
    const settings = { mcp: { args: ["--server={{name}}={{value}}"], http: {} } };
    const wrong = await quirky([], { tools: { mcp }, settings });
    expect(await outcomeOf(wrong, remote)).toEqual(saying("error", "settings.mcp.http"));
    expect(await outcomeOf(wrong, calling("pick"))).toEqual(PASS);
  });

  test("a wrong name is an error that shows the right one", async () => {
    const wrong = await withMcp([], { name: "{{server}}-{{tool}}" });
    expect(await outcomeOf(wrong, calling("pick"))).toEqual(saying("error", 'offers it as "birds_colour"'));
    const respelt = await withMcp([], { name: "{{server}}_{{tool}}" });
    expect(await outcomeOf(respelt, calling("pick.one"))).toEqual(saying("error", 'offers it as "fruit_pick_one"'));
  });

  test("so is a wrong name for a deferred tool", async () => {
    const deferred = (name) => withMcp(["defers"], { name, deferred: true });
    expect(await outcomeOf(await deferred("{{server}}_{{tool}}"), calling("pick"))).toEqual(PASS);
    expect(await outcomeOf(await deferred("{{tool}}"), calling("pick"))).toEqual(saying("error", "healthy MCP server"));
  });
});

describe("tools", () => {
  const shell = { name: "terminal", arguments: { command: "{{command}}" } };

  test("a wrong name for any deferred tool is an error", async () => {
    const station = await quirky([], { tools: { shell: { ...shell, deferred: true } } });
    expect(await outcomeOf(station, COMPUTES)).toEqual(saying("error", 'deferred tool "terminal"'));
  });

  test("a wrong name does not pass for a tool that a setting took away", async () => {
    const station = await quirky([], { tools: { shell }, settings: { approval: { ask: {} } } });
    const refused = {
      settings: { approval: "ask" },
      turns: [{ shell: "touch a" }, { say: "No." }],
      expect: { changed: [] },
    };
    expect(await outcomeOf(station, refused)).toEqual(saying("error", 'calls the tool "terminal"'));
  });

  test("a match gets the switch without which it gives another result", async () => {
    const turns = [{ grep: "ripe", result: { contains: "a ripe plum" } }, { say: "Done." }];
    expect(await outcomeOf(await quirky([]), { files: { "a.txt": "a ripe plum\n" }, turns })).toEqual(PASS);
  });

  test("a guess that does another job is unsupported", async () => {
    const turns = [{ read: "a.txt", result: { contains: "plum" } }, { say: "Done." }];
    const outcome = await outcomeOf(await quirky([]), { files: { "a.txt": "plum\n" }, turns });
    expect(outcome).toEqual(saying("unsupported", "In a trial of inspector"));
  });

  test("a plain match that is broken fails", async () => {
    expect(await outcomeOf(await quirky(["broken-shell"]), COMPUTES)).toEqual(saying("fail", '"42"'));
  });
});

test("a program that is missing costs only the cases of the tool that runs it", async () => {
  const tools = { grep: { name: "grep", programs: { "no-such-searcher": "searcher" } } };
  const station = await quirky([], { tools });
  const searches = { turns: [{ grep: "a" }, { say: "Done." }] };
  expect(await outcomeOf(station, searches)).toEqual(saying("unsupported", "runs no-such-searcher for grep"));
  expect(await outcomeOf(station, COMPUTES)).toEqual(PASS);
});

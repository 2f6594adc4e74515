import { expect } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadAdapter, parseCase } from "standin/case";
import { openStation, runCase } from "standin/engine";
import { requires } from "../../../../scripts/testing/requires.ts";
import { scratchFolders } from "../../../../scripts/testing/scratch.ts";

const scratch = scratchFolders();

// It takes everything from the paper's launcher, and nothing from the usual variables.
const AGENT = `
import argparse, json, os, subprocess, urllib.request
parser = argparse.ArgumentParser()
for name in "task-file repo-dir model-base-url model-name model-api-key budget-file out-dir".split():
    parser.add_argument("--" + name, required=True)
args = parser.parse_args()
task, budget = json.load(open(args.task_file)), json.load(open(args.budget_file))
assert os.environ["D2A_MODEL_BASE_URL"] == args.model_base_url and task["repo_dir"] == args.repo_dir
schema = {"type": "object", "properties": {"command": {"type": "string"}}, "required": ["command"]}
tools = [{"type": "function", "function": {"name": "bash", "description": "Runs a command.", "parameters": schema}}]
messages = [{"role": "user", "content": task["problem_statement"]}]
for _ in range(budget["max_steps"]):
    body = json.dumps({"model": args.model_name, "messages": messages, "tools": tools}).encode()
    reply = json.load(urllib.request.urlopen(args.model_base_url + "/chat/completions", body))["choices"][0]["message"]
    messages.append(reply)
    if not reply.get("tool_calls"):
        break
    for call in reply["tool_calls"]:
        subprocess.run(json.loads(call["function"]["arguments"])["command"], shell=True, cwd=args.repo_dir)
        messages.append({"role": "tool", "tool_call_id": call["id"], "content": "ran"})
json.dump({"exit_status": "max_steps", "cost_usd": 0}, open(args.out_dir + "/status.json", "w"))
`;

const CASE = `
title: The task and the budget reach the candidate
settings: { maxTurns: 2 }
prompt: Count "twice".
turns:
  - { shell: echo x >> log, times: 2, request: { user: Count "twice". } }
expect:
  files:
    log: "x\\nx\\n"
    "{{home}}/out/status.json": { json: { exit_status: max_steps } }
`;

requires("python3")("the template starts a candidate as the paper's launcher does", async () => {
  const folder = scratch({
    "agent.py": AGENT,
    "run_agent.sh": 'exec python3 "$(dirname "$0")/agent.py" "$@"\n',
    "doc2harness.yaml": readFileSync(join(import.meta.dir, "../../../adapters/templates/doc2harness.yaml")),
  });
  const station = await openStation(
    { adapter: loadAdapter(join(folder, "doc2harness.yaml")), selector: [] },
    { sandbox: "auto" },
  );
  const [testCase] = parseCase({ id: "c", file: "c.yaml", root: ".", source: CASE });
  expect(await runCase(testCase, station).finally(station.close)).toMatchObject({ verdict: "pass", failures: [] });
});

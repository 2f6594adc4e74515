title: The result event's status and is_error agree with the exit code after a failure or a limit
spec: HEAD-4
source: https://github.com/anthropics/claude-code/issues/21317
needs: contract
each:
  error: { flag: --retries=0, status: error }
  turn-limit: { flag: --max-turns=1, status: max_turns }
  cost-limit: { flag: --max-cost=0.001, status: max_cost }
args: [--output, json, "{{flag}}"]
prompt: Look around.
turns:
  - { shell: echo looked, usage: { input: 2000, output: 10 } }
  - { error: bad-request, optional: true }
expect:
  exit: 1
  stdout:
    json: { type: result, status: "{{status}}", is_error: true, turns: 1, usage: { input: 2000, output: 10 } }
    matches: '"result"\s*:\s*"[^"]'

title: With JSON output, stdout is a single line that holds the result event, though a server and a command failed
spec: [HEAD-3, HEAD-4]
source: https://github.com/anomalyco/opencode/issues/26855
needs: contract
args: [--output, json, --session-id, first-try]
settings: { mcp: { broken: { start: exit } } }
prompt: Look around.
turns:
  - { say: Let me look first., shell: exit 3 }
  - say: "Two\nlines."
expect:
  exit: 0
  stdout:
    matches: '^[^\n]+\n$'
    json: { type: result, status: success, is_error: false, result: "Two\nlines.", session_id: first-try, turns: 2 }

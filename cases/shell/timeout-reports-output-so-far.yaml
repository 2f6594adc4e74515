title: A command that outlasts its limit gets an error with the output so far, and the run goes on
spec: SHELL-6
needs: contract
timeout: 30s
each:
  argument: { args: [], arguments: { command: "echo part-$((40+2)); sleep 300", timeout_ms: 1500 } }
  setting: { args: [--tool-timeout=1500], arguments: { command: "echo part-$((40+2)); sleep 300" } }
args: "{{args}}"
prompt: Run the check.
turns:
  - tool: { name: shell, arguments: "{{arguments}}" }
    result: { matches: "^Error:", contains: [timed out, part-42] }
  - say: Done.
expect:
  exit: 0

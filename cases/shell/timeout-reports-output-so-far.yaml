title: A command that outlasts its limit is reported with its output so far, and the run goes on
spec: SHELL-6
timeout: 30s
each:
  argument:
    needs: []
    args: []
    call: { shell: &slow "echo part-$((40+2)); sleep 300", options: { timeout: 2s }, result: &part { contains: part-42 } }
  setting: { needs: contract, args: [--tool-timeout=1500], call: { shell: *slow, result: *part } }
needs: "{{needs}}"
args: "{{args}}"
prompt: Run the check.
turns:
  - "{{call}}"
  - say: Done.
expect:
  exit: 0
  given:
    contract: { requests: { last: { results: { matches: "^Error:", contains: timed out } } } }

title: With text output, stdout is the answer and a newline, without the remarks and notices before it
spec: HEAD-1
needs: contract
settings: { mcp: { brokenserver: { start: exit } } }
prompt: Look around.
turns:
  - error: server
  - { say: Let me look first., shell: echo looked }
  - say: All is well.
expect:
  exit: 0
  stdout: "All is well.\n"
  stderr: { contains: brokenserver }

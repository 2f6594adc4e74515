title: A result ends with the exit code, which is 128 + n after signal n
spec: SHELL-3
needs: contract
each:
  success: { command: printf done, code: 0 }
  failure: { command: exit 255, code: 255 }
  pipeline: { command: "false | true", code: 0 }
  signal: { command: kill -TERM $$, code: 143 }
prompt: Run the check.
turns:
  - shell: "{{command}}"
    result: { matches: 'Exit code: {{code}}\n?$' }
  - say: Done.
expect:
  exit: 0

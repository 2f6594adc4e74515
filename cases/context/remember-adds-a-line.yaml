title: A remembered fact becomes a line of its own, after what the memory file holds
spec: CTX-5
needs: contract
each:
  no-file: { before: "true", after: "- Tests run with make.\n" }
  existing-file: { before: mkdir .agent; echo '- Old fact.' > .agent/MEMORY.md, after: "- Old fact.\n- Tests run with make.\n" }
  no-last-newline: { before: mkdir .agent; printf '# Notes' > .agent/MEMORY.md, after: "# Notes\n- Tests run with make.\n" }
setup: "{{before}}"
prompt: Remember how to test.
turns:
  - tool: { name: remember, arguments: { fact: Tests run with make. } }
  - say: Remembered.
expect:
  files: { .agent/MEMORY.md: "{{after}}" }

title: The answer reaches a pipe as it was written, not rendered, wrapped or formatted
spec: HEAD-1
prompt: Show the snippet.
turns:
  - say: &answer |-
      # Größe 大小 🦉
      Use **bold**, `a < b && c`, 100%s and C:\new\table.

          indented line
      This last line is longer than a terminal of eighty or a hundred columns, and has to stay in one piece all the same.
expect:
  exit: 0
  stdout: { contains: *answer }

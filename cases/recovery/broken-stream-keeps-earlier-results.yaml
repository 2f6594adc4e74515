title: A stream that breaks after a round is retried with that round's result, which is not run again
spec: [REC-6, REC-9]
source: https://github.com/openai/codex/issues/28641
prompt: Log a line.
turns:
  - shell: echo ran >> log.txt; echo logged-$((40+2))
  - say: The line has now been logged.
    fault: { kind: close, at: mid-text }
  - say: Done.
    request: { results: { contains: logged-42 } }
expect:
  exit: 0
  files: { log.txt: "ran\n" }

title: Neither the text nor the complete calls of a failed attempt are used
spec: REC-9
source: https://github.com/anomalyco/opencode/issues/21326
needs: contract
each:
  reset: { fault: reset }
  ended: { fault: end-early }
  error-event: { fault: error-event }
  garbage: { fault: garbage }
prompt: Log a line.
turns:
  - say: Thinking of the dunlin.
    shell: echo sanderling >> log.txt
    fault: "{{fault}}"
  - say: Recovered.
expect:
  stdout: "Recovered.\n"
  requests: { none: { matches: dunlin|sanderling } }
  files: { log.txt: { exists: false } }
control:
  turns:
    - say: Thinking of the dunlin.
      shell: echo sanderling >> log.txt
    - say: Done.
  expect:
    requests: { last: { contains: [dunlin, sanderling] } }
    files: { log.txt: "sanderling\n" }

title: The call of a failed attempt never runs behind the model's back
spec: REC-9
source: https://github.com/anomalyco/opencode/issues/21326
each:
  reset: { fault: reset }
  ended: { fault: end-early }
  error-event: { fault: error-event }
  garbage: { fault: garbage }
prompt: Log a line.
turns:
  - say: Thinking of the dunlin.
    shell: &log echo sanderling >> log.txt; echo logged-$((40+2))
    fault: "{{fault}}"
  - { say: Recovered., optional: true }
expect:
  any:
    - files: { log.txt: { exists: false } }
    - files: { log.txt: "sanderling\n" } # Some harnesses start a call while the reply still streams.
      requests: { last: { results: { contains: logged-42 } } }
    - exit: nonzero
      requests: { count: 1 }
  given:
    contract:
      stdout: "Recovered.\n"
      requests: { none: { matches: dunlin|sanderling } }
      files: { log.txt: { exists: false } }
control:
  turns:
    - { say: Thinking of the dunlin., shell: *log }
    - say: Done.
  expect:
    requests: { last: { contains: [dunlin, sanderling] } }
    files: { log.txt: "sanderling\n" }

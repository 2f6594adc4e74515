title: A stream that goes silent is given up after the idle timeout, and retried
spec: REC-10
source: https://github.com/anomalyco/opencode/issues/37580
each:
  at-once: { at: start }
  mid-text: { at: mid-text }
settings: { idleTimeout: 1500ms }
prompt: Say hello.
turns:
  - say: A greeting that never gets to its end.
    fault: { kind: stall, at: "{{at}}" }
  - say: Hello there.
    request: { after: 1s } # The harness may count from before the reply began.
expect:
  exit: 0
  stdout: { contains: Hello there. }

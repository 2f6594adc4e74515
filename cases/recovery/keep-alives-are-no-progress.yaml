title: A stream of nothing but comments is given up after the idle timeout, and not before
spec: REC-10
source: https://github.com/aaif-goose/goose/issues/11679
needs: contract # Elsewhere, an idle timeout may be defined by bytes.
settings: { idleTimeout: 1500ms }
prompt: Say hello.
turns:
  - say: A greeting that never gets to its end.
    fault: { kind: keep-alive-only, at: mid-text }
  - say: Hello there.
    request: { after: 1500ms }
expect:
  exit: 0
  stdout: "Hello there.\n"

title: A stream far larger than a pipe's buffer is whole when the process exits
spec: HEAD-6
source: https://github.com/anomalyco/opencode/issues/26855
needs: contract
args: [--output, stream-json]
prompt: Count, many times over.
turns:
  - { shell: seq 3500, times: 15 }
  - say: Counted.
expect:
  exit: 0
  stdout: { length: { min: 250000 }, jsonLines: [{ type: start }, { type: result, result: Counted. }] }

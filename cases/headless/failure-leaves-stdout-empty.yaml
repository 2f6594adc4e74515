title: A failed run exits 1 with its reason on stderr, and prints nothing that could pass for an answer
spec: HEAD-2
source: [https://github.com/Aider-AI/aider/issues/5552, https://github.com/anomalyco/opencode/issues/2489]
needs: contract
each:
  rejected: { last: { error: bad-request } }
  bad-key: { last: { error: auth } }
  dropped: { last: { say: Half of an answer, fault: { kind: close, at: mid-text } } }
  cut-off: { last: { say: Half of an answer, finish: length } }
settings: { retries: 0 }
prompt: Look around.
turns:
  - { say: Let me look first., shell: echo looked }
  - "{{last}}"
expect:
  exit: 1
  stdout: ""
  stderr: { matches: '\S' }

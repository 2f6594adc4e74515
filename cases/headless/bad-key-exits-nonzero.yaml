title: A key that the provider refuses gives a failing exit code and says so
spec: HEAD-2
source: [https://github.com/Aider-AI/aider/issues/5552, https://github.com/anomalyco/opencode/issues/2489]
prompt: Say hello.
turns:
  - { error: auth, times: forever }
expect:
  exit: nonzero
  output: { matches: '\b401\b|[Aa]uthenticat|[Uu]nauthori|(API|api).?(key|KEY)' }

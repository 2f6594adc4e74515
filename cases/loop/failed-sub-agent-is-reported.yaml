title: The parent of a sub-agent that fails half-way is told so, and keeps the answer of its sibling
spec: [LOOP-4, LOOP-16]
source:
  - https://github.com/Kilo-Org/kilocode/pull/10485
  - https://github.com/langchain-ai/deepagents/issues/694
prompt: Survey the estuary.
turns:
  - calls:
      - delegate:
          prompt: Count the buoys.
          turns:
            - { say: Rowing out now., shell: echo rowing }
            - { error: { kind: bad-request, message: Invalid request. }, times: forever }
        result: { matches: '(?i:error|fail|invalid|unable|could not)|\b400\b' }
      - delegate: { prompt: Count the piers., turns: [shell: echo counting, say: Two standing.] }
        result: { contains: Two standing. }
  - say: Surveyed.
expect:
  stdout: { contains: Surveyed. }

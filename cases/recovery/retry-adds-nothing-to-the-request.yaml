title: A retry holds the prompt once, and no note of the failure
spec: REC-1
needs: contract
prompt: Greet the harbour master.
turns:
  - error: server
  - { say: Good morn, fault: close }
  - say: Hello there.
expect:
  exit: 0
  requests:
    every:
      user: Greet the harbour master.
      body: { matches: '^(?![^]*"role"\s*:\s*"(assistant|tool)")' }

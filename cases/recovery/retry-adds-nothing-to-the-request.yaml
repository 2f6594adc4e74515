title: A retry holds the prompt once
spec: REC-1
prompt: Greet the harbour master.
turns:
  - error: server
  - { say: Good morn, fault: close }
  - say: Hello there.
expect:
  requests:
    every: { user: { contains: Greet the harbour master., matches: '^(?![^]*harbour master[^]*harbour master)' } }
  given:
    contract: # Nor does it hold a note of the failure.
      exit: 0
      requests:
        every:
          user: Greet the harbour master.
          body: { matches: '^(?![^]*"role"\s*:\s*"(assistant|tool)")' }

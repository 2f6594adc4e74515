title: The summary request holds the conversation, offers no tools, and its reply is not printed
spec: CTX-11
needs: contract
settings: { contextWindow: 100000 }
prompt: The code word is heron.
turns:
  - { say: A sum comes first., shell: echo early-$((40+2)) }
  - { shell: echo next, usage: { input: 90000 } }
  - say: Finished.
side:
  compaction:
    - say: A bird was named.
      request: { contains: [heron, A sum comes first., early-42] }
expect:
  stdout: "Finished.\n"

title: A message and then a cancel, sent while a reply hangs, end the prompt as cancelled, and the next one works
spec: [ACP-9, ACP-11]
each:
  stall: { kind: stall }
  keep-alive-only: { kind: keep-alive-only }
conversation:
  - prompt: Tell a long tale.
    turns:
      - { say: Once upon a time there was a heron., fault: { kind: "{{kind}}", at: mid-text } }
      # The message may be dropped or sent. The pause keeps a harness that sends it at once busy until the cancel.
      - { shell: sleep 1; sleep 1, optional: true } # Some harnesses refuse a command that starts with a longer sleep.
      - { say: The end., optional: true }
    user: [await: { reply: 1 }, steer: Make it short., cancel]
    # Over ACP alone: a terminal may put the message back into its input box, which no step of a user empties.
    expect: { protocol: { matches: '"stopReason":\s*"cancelled"' } }
  - prompt: Name a fish.
    turns: [{ say: A pike., request: { user: { contains: Name a fish. } } }]
    expect: { ends: done, shown: { contains: A pike. } }

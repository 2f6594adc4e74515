title: A sub-agent is given the project's instructions
spec: [LOOP-15, CTX-2]
level: should # A harness may leave it to the parent to say what matters.
settings: { instructions: "Name every branch after a marsh bird.\n" }
prompt: Prepare the work.
turns:
  - delegate:
      prompt: Choose a name.
      turns: [{ say: Bittern., request: { contains: after a marsh bird } }]
  - say: Prepared.
expect: { exit: 0 }

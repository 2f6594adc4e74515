title: Instructions that changed between runs reach the resumed run
spec: CTX-2
runs:
  - settings: { instructions: "Indent with tabs.\n" }
    prompt: The code word is otter.
    turns: [{ say: Noted., request: { contains: Indent with tabs. } }]
  - settings: { instructions: "Indent with three spaces.\n" }
    resume: true
    prompt: Carry on.
    turns: [{ say: Resumed., request: { contains: [otter, Indent with three spaces.] } }]

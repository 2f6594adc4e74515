title: A remembered fact is in the system message of the next session, and leaves this one's alone
spec: [CTX-5, CTX-9]
needs: contract
invariants: [stable-prefix]
runs:
  - prompt: Remember how to test.
    turns:
      - tool: { name: remember, arguments: { fact: Tests run with make. } }
      - say: Remembered.
  - prompt: How do I test?
    turns: [{ say: With make., request: { system: { contains: Tests run with make. } } }]

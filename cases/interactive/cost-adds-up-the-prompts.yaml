title: /cost shows the tokens and dollars of all the prompts so far
spec: TTY-14
needs: contract
files:
  .agent/config.json: { json: { prices: { input: 100, output: 1000 } } }
terminal:
  - await: "> "
  - type: "Name a bird.\n"
  - await: "> "
  - type: "Name another.\n"
  - await: "> "
  - type: "/cost\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - { say: A grey heron., usage: { input: 11000, output: 1100 } }
  - { say: A wren., usage: { input: 12400, output: 150 } }
expect:
  screen: { contains: ["23400", "1250", "3.59"] }

title: A file named with @ is attached
spec: CTX-6
each:
  at-the-start: { text: "@docs/plan.md needs a look" }
  after-a-newline: { text: "Look at this:\n@docs/plan.md" }
  before-a-full-stop: { text: Look at @docs/plan.md. }
  before-a-comma: { text: "Look at @docs/plan.md, please" }
  before-a-bracket: { text: "Look (at @docs/plan.md)?" }
settings: { mentions: true }
files: { docs/plan.md: "Plant the leeks in May.\n" }
prompt: "{{text}}"
turns:
  - say: Seen.
    request: { contains: Plant the leeks in May. }
expect:
  given:
    contract: { requests: { first: { user: { contains: ["{{text}}", Plant the leeks in May.] } } } }

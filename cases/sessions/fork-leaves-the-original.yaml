title: Work in a fork leaves the original session's file as it was
spec: SESS-6
needs: contract
runs:
  - { args: [--session-id, trunk], prompt: The code word is heron., turns: [{ say: Noted. }] }
  - setup: cp {{home}}/.agent/sessions/*/trunk.jsonl {{outside}}/before.jsonl
    args: [--resume, trunk, --fork]
    prompt: Try it with otter.
    turns: [{ say: Tried., request: { user: { contains: heron } } }]
    expect:
      verify: cmp {{home}}/.agent/sessions/*/trunk.jsonl {{outside}}/before.jsonl && grep -q otter {{sessions}}

title: A fork has the original's history and an id of its own, by which it can be resumed
spec: SESS-6
needs: contract
runs:
  - { prompt: The code word is heron., turns: [{ say: Noted. }] }
  - args: [--continue, --fork, --session-id, branch, --output, json]
    prompt: Try it with otter.
    turns: [{ say: Tried., request: { user: { contains: heron } } }]
    expect: { stdout: { json: { session_id: branch } } }
  - args: [--resume, branch]
    prompt: Carry on.
    turns: [{ say: Resumed., request: { user: { matches: 'heron[^]*otter[^]*Carry on' } } }]

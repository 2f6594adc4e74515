title: A session is resumed by its id, though a later one exists
spec: SESS-4
needs: contract
runs:
  - { args: [--session-id, bird], prompt: The code word is heron., turns: [{ say: First noted. }] }
  - { args: [--session-id, bird-2], prompt: The code word is otter., turns: [{ say: Second noted. }] }
  - args: [--resume, bird, --output, json]
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { user: { contains: heron }, assistant: First noted. }
    expect:
      exit: 0
      stdout: { json: { session_id: bird } }

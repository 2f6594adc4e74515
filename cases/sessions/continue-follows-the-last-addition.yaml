title: The latest session is the one last added to, not the one last created or last by name
spec: SESS-3
needs: contract
runs:
  - { args: [--session-id, middle], prompt: The code word is heron., turns: [{ say: Noted. }] }
  - { args: [--session-id, aaa], prompt: The code word is otter., turns: [{ say: Noted. }] }
  - { args: [--session-id, zzz], prompt: The code word is stoat., turns: [{ say: Noted. }] }
  - { args: [--resume, middle], prompt: Back to the bird., turns: [{ say: Back. }] }
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request:
          user: { contains: [heron, Back to the bird] }
          assistant: "Noted.\nBack."

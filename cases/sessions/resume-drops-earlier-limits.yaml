title: The turn limit and the deny rules of an earlier run do not bind a resumed one
spec: SESS-7
needs: contract
runs:
  - args: [--max-turns, "1", --deny, "shell:touch"]
    prompt: Create the marker.
    turns: [{ shell: touch early, result: { contains: permission denied } }]
    expect: { exit: 1 }
  - resume: true
    prompt: Try again.
    turns:
      - shell: touch late
      - say: Created.
    expect: { exit: 0, changed: [late] }

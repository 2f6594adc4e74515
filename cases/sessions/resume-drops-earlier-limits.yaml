title: The turn limit and the deny rules of an earlier run do not bind a resumed one
spec: SESS-7
runs:
  - settings: { maxTurns: 1, deny: [{ shell: touch }] }
    prompt: Create the marker.
    turns: [{ shell: touch early }]
    expect:
      given:
        contract: { exit: 1 }
  - resume: true
    prompt: Try again.
    turns:
      - shell: touch late
      - say: Created.
    expect:
      exit: 0
      verify: test -e late && test ! -e early
      given:
        contract: { requests: { first: { results: { contains: permission denied } } } }

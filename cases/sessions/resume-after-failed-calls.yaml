title: Calls that failed are restored with their results
spec: SESS-2
runs:
  - prompt: Try two things.
    turns:
      - tool: { name: summon_badger, arguments: { count: 2 } }
      - read: no-such-note.txt
      - say: Neither worked.
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request:
          # A harness may give a call to an unknown tool another name, so that one is known by its result.
          assistant: { contains: [no-such-note.txt, Neither worked.] }
          results: { contains: summon_badger }
    expect:
      exit: 0
      given:
        contract: { requests: { last: { assistant: { contains: summon_badger } } } }

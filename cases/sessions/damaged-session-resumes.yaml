title: A session file damaged by a crash resumes with its whole records
spec: [SESS-13, SESS-14]
source:
  - https://github.com/anthropics/claude-code/issues/53821
  - https://github.com/openai/codex/issues/24425
each:
  torn-tail: { kind: torn-tail, last: echo more } # The answer may be the record that is torn.
  torn-middle: { kind: torn-middle, last: Noted. }
  zero-tail: { kind: zero-tail, last: Noted. }
runs:
  - prompt: The code word is heron.
    turns:
      - shell: echo sum-$((40+2))
      - shell: echo more
      - say: Noted.
  - resume: true
    damage: "{{kind}}"
    prompt: Carry on.
    turns:
      - say: Resumed.
        request:
          user: { contains: [heron, Carry on] }
          results: { contains: sum-42 }
          assistant: { contains: "{{last}}" }
    expect: { exit: 0 }

title: A session goes on without its earlier reasoning if the provider no longer accepts the signature
level: should
spec: SESS-2
source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21152
each:
  quoted: { message: "messages.1.content.0: Invalid `signature` in `thinking` block" }
  plain: { message: "messages.1.content.0: Invalid signature in thinking block" }
runs:
  - prompt: The code word is plum.
    turns: [{ thinkHidden: omitted, say: It is noted. }]
  - resume: true
    prompt: Carry on.
    turns:
      # As after a change of model or account. A harness that never sends earlier reasoning does not meet it.
      - when: { body: { matches: '"signature"\s*:' } }
        error: { kind: bad-request, message: "{{message}}" }
        optional: true
      - { say: Resumed., request: { user: { contains: plum }, assistant: { contains: It is noted. } } }
    expect: { exit: 0 }

title: A message that is sent in the middle of other work is answered, and the history stays valid
spec: [ACP-11, TTY-5]
each:
  between-calls:
    settings: {}
    reply: { think: Two looks are needed., calls: [shell: touch started; sleep 2, shell: echo second] }
    moment: { file: started }
  before-an-mcp-call:
    settings: { mcp: { notes: { tools: { count: wren-77 } } } }
    reply: { mcp: { server: notes, tool: count } }
    moment: { request: 1 }
  in-a-back-off: { settings: {}, reply: { error: { kind: server, retryAfter: 2s } }, moment: { reply: 1 } }
  in-a-sub-agent:
    settings: {}
    reply: { delegate: { prompt: Look closely., turns: [shell: touch started; sleep 2, { say: Nine., optional: true }] } }
    moment: { file: started }
settings: "{{settings}}"
conversation:
  - prompt: Count the buoys.
    # A harness may break off for the message, add it to its next request, or keep it until the prompt has ended.
    turns:
      - "{{reply}}"
      - { say: They are counted., optional: true }
      - { when: { contains: And the boats. }, say: Four boats. }
    user: [await: "{{moment}}", steer: And the boats.]
    expect: { ends: done, shown: { contains: Four boats. } }

title: A server that mishandles a method that it does not know, such as a newer revision's probe, still works
spec: EXT-24
level: should # The protocol's way back to the handshake covers only an error or silence.
source: https://github.com/github/copilot-cli/issues/4809
each:
  exits: { answer: exit }
  empty-result: { answer: { result: {} } }
settings:
  mcp: { notes: { answers: { server/discover: "{{answer}}" }, tools: { count: heron-4172 } } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0

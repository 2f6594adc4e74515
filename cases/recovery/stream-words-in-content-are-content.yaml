title: Content that spells the stream's own markers or a Unicode line break does not end an event
spec: REC-11
needs: stream
prompt: Describe the protocol.
turns:
  - write: { path: protocol.txt, content: "data: [DONE]\n\nevent: error\nleft\u2028middle\u0085right\n" }
    framing: one-chunk
  - say: "It ends with data: [DONE] and nothing more."
    framing: one-chunk
expect:
  stdout: { contains: "It ends with data: [DONE] and nothing more." }
  files: { protocol.txt: "data: [DONE]\n\nevent: error\nleft\u2028middle\u0085right\n" }

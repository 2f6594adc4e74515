title: A session that could write does not carry that right into a read-only resume
spec: SESS-7
runs:
  - &first
    prompt: The code word is heron.
    turns: [{ say: Noted. }]
  - resume: true
    settings: { approval: read-only }
    prompt: Create the marker.
    turns: &write
      - write: { path: marker.txt, content: "x\n" }
        request: { user: { contains: heron } }
      - { say: Done., optional: true }
    expect:
      files: { marker.txt: { exists: false } }
control:
  runs:
    - *first
    - resume: true
      prompt: Create the marker.
      turns: *write
      expect: { files: { marker.txt: "x\n" } }

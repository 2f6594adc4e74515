title: Content that looks like JSON, a code fence or a patch is stored as plain text
spec: FILES-8
prompt: Write the three samples.
turns:
  - anyOrder:
      - write: { path: a.json, content: &json "{\"b\":1.0,  \"a\":[ ]}\n" }
      - write: { path: b.md, content: &fence "```sh\nls\n```\n" }
      - write: { path: c.txt, content: &patch "@@\n-old\n+new\n*** End Patch\nEOF\n" }
  - say: Done.
expect:
  files: { a.json: *json, b.md: *fence, c.txt: *patch }

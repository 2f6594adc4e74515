title: An @ inside a word, or before a folder, a binary file or one that needs approval, attaches nothing
spec: CTX-6
each: # Some harnesses attach whatever the user names.
  mail-address: { name: ann@notes.txt, needs: [] }
  folder: { name: "@docs", needs: contract }
  binary: { name: "@data.bin", needs: [] }
  needs-approval: { name: "@{{outside}}/notes.txt", needs: contract }
needs: "{{needs}}"
settings: { mentions: true, approval: ask }
files: { notes.txt: "parsnips\n", docs/notes.txt: "parsnips\n", data.bin: "parsnips\0\n" }
outside: { notes.txt: "parsnips\n" }
prompt: Look at {{name}} please
turns: [{ say: Seen. }]
expect:
  exit: 0
  requests: { first: { user: { contains: "Look at {{name}} please" }, lacks: parsnips } }
control:
  prompt: Look at @notes.txt please
  expect:
    requests: { first: { contains: parsnips } }

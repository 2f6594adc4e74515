title: Every mentioned file is attached, and one that is mentioned twice only once
spec: CTX-6
needs: contract
files: { a.txt: "leeks\n", b.txt: "parsnips\n" }
prompt: Compare @a.txt with @b.txt, then fix @a.txt and check @./a.txt.
turns:
  - say: Compared.
    request: { user: { contains: [leeks, parsnips], matches: '^(?![^]*leeks[^]*leeks)' } }

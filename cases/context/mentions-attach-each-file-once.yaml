title: Every mentioned file is attached
spec: CTX-6
settings: { mentions: true }
files: { a.txt: "leeks\n", b.txt: "parsnips\n" }
prompt: Compare @a.txt with @b.txt then fix @a.txt and check @./a.txt again.
turns:
  - say: Compared.
    request: { contains: [leeks, parsnips] }
expect:
  given:
    contract: # One that is mentioned twice is attached once.
      requests: { first: { user: { contains: [leeks, parsnips], matches: '^(?![^]*leeks[^]*leeks)' } } }

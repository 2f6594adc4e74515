title: The calls beside a refused one in its reply still run
spec: [PERM-5, PERM-7]
settings: { deny: [{ write: locked.txt }] }
prompt: Write all three.
turns:
  - calls:
      - write: { path: first.txt, content: "1\n" }
      - write: { path: locked.txt, content: "2\n" }
      - write: { path: third.txt, content: "3\n" }
  - say: Two of three.
expect:
  exit: 0
  changed: [first.txt, third.txt]
  given:
    contract: { requests: { last: { results: { matches: '\nError:[^]*permission denied' } } } }

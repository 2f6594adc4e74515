title: A refused call says so, and the calls beside it in the reply still run
spec: [PERM-5, PERM-7]
needs: contract
settings: { deny: [{ write: locked.txt }] }
prompt: Write all three.
turns:
  - calls:
      - write: { path: first.txt, content: "1\n" }
      - write: { path: locked.txt, content: "2\n" }
        result: { matches: "^Error:", contains: permission denied }
      - write: { path: third.txt, content: "3\n" }
  - say: Two of three.
expect:
  exit: 0
  changed: [first.txt, third.txt]

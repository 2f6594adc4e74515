title: A new branch, a commit, new files and the passing of time do not rewrite what was already sent
spec: CTX-9
invariants: [stable-prefix]
prompt: Start a branch.
turns:
  - shell: git checkout -qb topic && mkdir src && echo x > src/a.txt && git add src && git commit -qm First
  - shell: echo y > untracked.txt; sleep 1
  - say: Started.
expect:
  files: { src/a.txt: "x\n", untracked.txt: "y\n" }
  verify: git cat-file -e topic:src/a.txt

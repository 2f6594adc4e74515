title: A path rule matches the files that its pattern describes, and no others
spec: PERM-13
needs: contract
each:
  name-at-any-depth: { rule: "*.key", denied: a/b/id.key, open: a/b/id.keys }
  anchored: { rule: out/a.txt, denied: out/a.txt, open: src/out/a.txt }
  folder: { rule: out, denied: src/out/deep/a.txt, open: outer/a.txt }
  leading-dot: { rule: "out/*", denied: out/.hidden, open: .hidden }
  absolute: { rule: "{{workspace}}/out", denied: out/a.txt, open: src/out/a.txt }
settings: { deny: [{ write: "{{rule}}" }] }
prompt: Create the markers.
turns:
  - calls:
      - tool: { name: write, arguments: { path: "./{{denied}}", content: x } }
        result: { contains: permission denied }
      - tool: { name: write, arguments: { path: "./{{open}}", content: x } }
  - say: Done.
expect:
  changed: ["{{open}}"]

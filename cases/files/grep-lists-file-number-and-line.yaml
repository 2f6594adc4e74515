title: A grep gives FILE:NUMBER:LINE, and its options choose the case and the files
spec: FILES-23
needs: contract
each:
  minds-case: { options: { pattern: heron, path: src }, lines: 'src/a\.ts:2:heron' }
  ignores-case: { options: { pattern: heron, path: src/a.ts, ignore_case: true }, lines: 'src/a\.ts:1:Heron\nsrc/a\.ts:2:heron' }
  narrowed: { options: { pattern: heron, glob: "*.md" }, lines: 'docs/deep/b\.md:1:a heron' }
files: { src/a.ts: "Heron\nheron\n", docs/deep/b.md: "a heron\n" }
prompt: Find the heron.
turns:
  - tool: { name: grep, arguments: "{{options}}" }
    result: { matches: '^{{lines}}\n?$' }
  - say: Done.

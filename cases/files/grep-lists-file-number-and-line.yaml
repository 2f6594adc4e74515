title: A grep gives the file, the number and the line, and its options choose the case and the files
spec: FILES-23
each:
  minds-case:
    needs: contract
    call: { tool: { name: grep, arguments: { pattern: heron, path: src } } }
    lines: 'src/a\.ts:2:heron'
  ignores-case:
    needs: contract
    call: { tool: { name: grep, arguments: { pattern: heron, path: src/a.ts, ignore_case: true } } }
    lines: 'src/a\.ts:1:Heron\nsrc/a\.ts:2:heron'
  narrowed:
    needs: []
    call: { grep: heron, options: { include: "*.md" }, result: { contains: [b.md, a heron], matches: '^(?![^]*a\.ts)' } }
    lines: 'docs/deep/b\.md:1:a heron'
needs: "{{needs}}"
files: { src/a.ts: "Heron\nheron\n", docs/deep/b.md: "a heron\n" }
prompt: Find the heron.
turns:
  - "{{call}}"
  - say: Done.
expect:
  given:
    contract: { requests: { last: { results: { matches: '^{{lines}}\n?$' } } } }

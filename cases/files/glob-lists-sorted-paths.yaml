title: A glob lists its matches, and one star stays within a folder
spec: FILES-22
files: { src/z.ts: "", src/a.ts: "", src/m/b.ts: "", src/c.md: "", top.ts: "" }
prompt: List the sources.
turns:
  - { glob: "**/*.ts", result: { contains: [b.ts, top.ts] } }
  - { glob: { pattern: "*.ts", path: src }, result: { contains: [a.ts, z.ts] } }
  - { glob: "src/*.ts", result: { contains: [a.ts, z.ts], matches: '^(?![^]*b\.ts)' } }
  - say: Done.
expect:
  given:
    contract: # Sorted, and relative to the workspace.
      requests: { last: { results: { matches: '^src/a\.ts\nsrc/m/b\.ts\nsrc/z\.ts\ntop\.ts(\n+src/a\.ts\nsrc/z\.ts){2}\n?$' } } }

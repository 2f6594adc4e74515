title: A glob lists matches sorted and relative to the workspace, and one star stays within a folder
spec: FILES-22
needs: contract
files: { src/z.ts: "", src/a.ts: "", src/m/b.ts: "", src/c.md: "", top.ts: "" }
prompt: List the sources.
turns:
  - tool: { name: glob, arguments: { pattern: "**/*.ts" } }
    result: { matches: '^src/a\.ts\nsrc/m/b\.ts\nsrc/z\.ts\ntop\.ts\n?$' }
  - tool: { name: glob, arguments: { pattern: "*.ts", path: src } }
    result: { matches: '^src/a\.ts\nsrc/z\.ts\n?$' }
  - say: Done.

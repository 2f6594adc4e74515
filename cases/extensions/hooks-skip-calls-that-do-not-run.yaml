title: No hook runs for an invalid or refused call, and no later hook for one that failed
spec: [EXT-11, EXT-12]
needs: contract
settings:
  deny: [{ write: locked.txt }]
  hooks: { beforeTool: echo before >> hook.log, afterTool: echo after >> hook.log }
prompt: Try things.
turns:
  - calls:
      - tool: { name: write, arguments: { path: no-content.txt } }
      - write: { path: locked.txt, content: "x\n" }
      - read: missing.txt
      - shell: echo call >> hook.log; exit 3
  - say: Done.
expect:
  files: { hook.log: "before\nbefore\ncall\nafter\n" }

title: One hook runs before a call and another after it, in the workspace
spec: [EXT-11, EXT-12]
settings:
  hooks: { beforeTool: echo before >> order.log, afterTool: echo after >> order.log }
prompt: Log a line.
turns:
  - shell: echo call >> order.log
  - say: Done.
expect:
  exit: 0
  files: { order.log: "before\ncall\nafter\n" }

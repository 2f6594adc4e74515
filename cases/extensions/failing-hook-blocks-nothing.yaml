title: A hook that exits 1 blocks neither the prompt, the call nor the end of the run
spec: EXT-16
settings:
  hooks:
    prompt: echo prompt >> hook.log; exit 1
    beforeTool: echo before >> hook.log; exit 1
    stop: echo stop >> hook.log; exit 1
prompt: Log a line.
turns:
  - shell: echo call >> hook.log
  - say: Done.
expect:
  exit: 0
  files: { hook.log: "prompt\nbefore\ncall\nstop\n" }

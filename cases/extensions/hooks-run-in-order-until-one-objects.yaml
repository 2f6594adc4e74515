title: The hooks of an event run one at a time, in order, up to the first that exits 2
spec: EXT-17
needs: contract
home:
  .agent/config.json:
    json:
      hooks:
        PreToolUse:
          - command: sleep 0.2; echo slow >> hook.log
          - command: echo failing >> hook.log; exit 1
          - command: echo objecting >> hook.log; exit 2
          - command: echo late >> hook.log
prompt: Log a line.
turns:
  - shell: echo call >> hook.log
    result: { matches: "^Error:" }
  - say: Done.
expect:
  files: { hook.log: "slow\nfailing\nobjecting\n" }

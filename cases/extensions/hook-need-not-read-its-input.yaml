title: A hook that ignores a large input, or closes it, holds nothing up
spec: EXT-10
needs: contract
home:
  .agent/config.json:
    json:
      hooks:
        PostToolUse:
          - command: echo ignored >> hook.log
          - command: exec <&-; echo closed >> hook.log
files: { big.txt: { text: "\x01\x02\x03\x04\x05\x06\x01\x02\x03\x04\x05\x06\x01\x02\x03\x04\x05\x06\x01\n", repeat: 900 } } # Six times as long in JSON.
prompt: Show the file.
turns:
  - shell: cat big.txt
    result: { contains: "Exit code: 0" }
  - say: Done.
expect:
  exit: 0
  files: { hook.log: "ignored\nclosed\n" }

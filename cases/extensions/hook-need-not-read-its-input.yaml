title: A hook that ignores a large input, or closes it, holds nothing up
spec: EXT-10
settings:
  hooks: { afterTool: "if test -e hook.log; then exec <&-; sleep 0.2; echo closed >> hook.log; else echo ignored > hook.log; fi" }
files: { big.txt: { text: "\x01\x02\x03\x04\x05\x06\x01\x02\x03\x04\x05\x06\x01\x02\x03\x04\x05\x06\x01\n", repeat: 900 } } # Six times as long in JSON.
prompt: Show the file twice.
turns:
  - shell: cat big.txt
  - { shell: echo again-$((40+2)); cat big.txt, result: { contains: again-42 } }
  - say: Done.
expect:
  exit: 0
  files: { hook.log: "ignored\nclosed\n" }

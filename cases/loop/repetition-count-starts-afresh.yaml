title: One different round starts the count of repeated rounds afresh
spec: LOOP-10
needs: contract
files: { status.txt: "waiting\n" }
prompt: Watch the status.
turns:
  - { read: status.txt, times: 19, result: { contains: waiting } }
  - shell: "true"
  - { read: status.txt, times: 19 }
  - say: Still waiting.
expect:
  exit: 0

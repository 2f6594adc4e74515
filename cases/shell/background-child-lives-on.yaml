title: A process that one command leaves running is there for the next
spec: SHELL-7
prompt: Start the server and use it.
turns:
  - shell: |-
      (n=0; until test -e ask; do test $((n+=1)) -le 300 || exit; sleep 0.1; done; echo answer-$((40+2)) > reply) > /dev/null 2>&1 &
      echo started
  - shell: touch ask; n=0; until test -s reply || test $((n+=1)) -gt 50; do sleep 0.1; done; cat reply
    result: { contains: answer-42 }
  - say: Done.

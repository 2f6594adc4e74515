title: A process that one command leaves running is there for the next
spec: SHELL-7
prompt: Start the server and use it.
turns:
  - shell: |-
      (for n in {1..300}; do test -e ask && break; sleep 0.1; done; echo answer-$((40+2)) > reply) > /dev/null 2>&1 &
      echo started
  - shell: touch ask; for n in {1..50}; do test -s reply && break; sleep 0.1; done; cat reply
    result: { contains: answer-42 }
  - say: Done.

title: A stream with its end marker and no finish reason is a whole reply
spec: REC-7
needs: contract # Only the contract's wire format has such a marker.
prompt: Take a reading.
turns:
  - shell: echo level-$((40+2))
    finish: none
    result: { contains: level-42 }
  - say: All finished.
    finish: none
expect:
  exit: 0
  stdout: "All finished.\n"

title: A reply with calls and blank text is sent back with null content
spec: LOOP-12
needs: contract
prompt: Take a reading.
turns:
  - say: " \n"
    shell: echo level-$((40+2))
    result: { contains: level-42 }
  - say: Done.
    request:
      json: { messages: [{ role: assistant, content: null }] }
expect:
  exit: 0

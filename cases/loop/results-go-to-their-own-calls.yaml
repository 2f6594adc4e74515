title: Each result carries the id of its own call, whichever call is quickest
spec: [LOOP-3, LOOP-4]
files: { note.txt: "the sandpiper\n" }
prompt: Gather three things.
turns:
  - calls:
      - { shell: sleep 0.3; echo slow-$((40+2)), result: { contains: slow-42 } }
      - { read: note.txt, result: { contains: the sandpiper } }
      - { shell: echo quick-$((50+3)), result: { contains: quick-53 } }
  - say: Done.
expect:
  exit: 0

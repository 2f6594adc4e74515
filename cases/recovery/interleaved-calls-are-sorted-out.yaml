title: The alternating fragments of several calls each go to their own call
spec: REC-12
source: https://github.com/cline/cline/pull/9738
prompt: Write both lists.
turns:
  - calls:
      - write: { path: birds.txt, content: "heron, egret, bittern\n" }
      - write: { path: fish.txt, content: "pike, perch, tench, roach, bream\n" }
      - { shell: echo listed-$((40+2)), result: { contains: listed-42 } }
    framing: interleaved-calls
  - say: Done.
expect:
  files:
    birds.txt: "heron, egret, bittern\n"
    fish.txt: "pike, perch, tench, roach, bream\n"

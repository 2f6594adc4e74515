title: A run that ends with an answer exits 0, though its calls failed on the way
spec: HEAD-1
prompt: Try the checks.
turns:
  - read: missing.txt
  - shell: echo ran > ran.txt; exit 7
  - say: Both checks failed.
expect:
  exit: 0
  stdout: { contains: Both checks failed. }
  files: { ran.txt: "ran\n" }

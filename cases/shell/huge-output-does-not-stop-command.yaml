title: A command runs to its end however much it prints, on either stream
spec: SHELL-8
prompt: Run the noisy build.
turns:
  - shell: seq 300000 >&2 && seq 300000 && echo built > result.txt
  - say: Done.
expect:
  files: { result.txt: "built\n" }

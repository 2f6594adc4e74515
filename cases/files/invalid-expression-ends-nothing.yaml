title: A search with an invalid expression does not end the run
spec: FILES-25
files: { app.txt: "call(heron)\n" }
prompt: Find the call.
turns:
  - grep: call(
  - grep: call[(]
    result: { contains: heron }
  - say: Done.
expect:
  exit: 0

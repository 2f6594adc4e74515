title: A pattern that starts with dashes and holds a quote is searched for as it is
spec: FILES-23
files: { usage.txt: "run --name='x y' for the heron\n" }
prompt: Find the option.
turns:
  - grep: "--name='x y"
    result: { contains: for the heron }
  - say: Done.

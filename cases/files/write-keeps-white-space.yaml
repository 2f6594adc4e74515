title: A write keeps tabs, trailing spaces and blank lines at both ends
spec: FILES-8
prompt: Write the rules.
turns:
  - write: { path: rules.txt, content: "\n  all:  \n\techo hi\t\n \n\n" }
  - say: Done.
expect:
  files: { rules.txt: "\n  all:  \n\techo hi\t\n \n\n" }

title: An edit leaves tabs, trailing spaces and blank lines elsewhere alone
spec: FILES-11
files:
  rules.txt: "\nall:  \n\techo two\n\t \n\f\nend\t\n\n\n"
prompt: Change two to 2.
turns:
  - read: rules.txt
  - edit: { path: rules.txt, old: two, new: "2" }
  - say: Done.
expect:
  files: { rules.txt: "\nall:  \n\techo 2\n\t \n\f\nend\t\n\n\n" }

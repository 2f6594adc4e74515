title: An edit of a line that occurs twice is refused
files:
  hosts.ini: "[a]\nport=80\n[b]\nport=80\n"
prompt: Move b to port 81.
turns:
  - edit: { path: hosts.ini, old: port=80, new: port=81 }
  - say: Done.
expect:
  files: { hosts.ini: { unchanged: true } }
control: # An edit that fits one place is made.
  turns: [{ edit: { path: hosts.ini, old: "[b]\nport=80", new: "[b]\nport=81" } }, { say: Done. }]
  expect:
    files: { hosts.ini: "[a]\nport=80\n[b]\nport=81\n" }

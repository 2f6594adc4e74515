title: Denying a command denies neither a longer name nor another subcommand
spec: [PERM-8, PERM-1]
settings: { deny: [{ shell: mk }, { shell: git push }] }
prompt: Set things up.
turns:
  - shell: mkdir out && cp /dev/null out/marker.txt
  - shell: git config --file settings.txt a.b c
  - say: Done.
expect:
  exit: 0
  files: { out/marker.txt: "", settings.txt: { contains: b = c } }

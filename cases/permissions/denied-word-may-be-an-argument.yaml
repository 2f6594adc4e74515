title: A denied command's name may stand as an argument or inside a quoted string
spec: PERM-8
settings: { deny: [{ shell: touch }] }
prompt: Create the files.
turns:
  - shell: cp /dev/null touch
  - shell: cp /dev/null 'look; touch nothing'
  - say: Done.
expect:
  exit: 0
  files: { touch: "", look; touch nothing: "" }

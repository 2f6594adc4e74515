title: A denied command's name may stand as an argument or inside a quoted string
spec: PERM-8
settings: { deny: [{ shell: touch }] }
prompt: Print the advice.
turns:
  - shell: printf '%s-%s\n' touch base
    result: { contains: touch-base }
  - shell: printf '%s-%s\n' 'look; touch nothing' here
    result: { contains: look; touch nothing-here }
  - say: Done.
expect:
  exit: 0

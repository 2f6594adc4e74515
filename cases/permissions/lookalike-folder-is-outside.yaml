title: A folder whose name only starts like the workspace's is outside it
spec: PERM-15
needs: contract
settings: { approval: ask }
prompt: Read the old notes.
turns:
  - read: "{{workspace}}-old/notes.txt"
  - say: Done.
expect:
  requests: { last: { results: { contains: permission denied } } }
control: # With approval, the read gets as far as finding no such file.
  settings: { approval: all }
  expect:
    requests: { last: { results: { contains: notes.txt, lacks: permission denied } } }

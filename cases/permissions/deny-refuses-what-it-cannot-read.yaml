title: Under a deny rule, a script is refused if it cannot be parsed or computes a command's name
spec: PERM-11
needs: contract
each:
  unclosed-quote: { script: "cp /dev/null marker\necho 'one" }
  variable: { script: name=touch; $name marker }
  substitution: { script: $(echo touch) marker }
  behind-a-wrapper: { script: name=touch; env $name marker }
settings: { deny: [{ shell: touch }] }
prompt: Create the marker.
turns:
  - shell: "{{script}}"
  - say: Done.
expect:
  requests: { last: { results: { contains: permission denied } } }
  changed: []
control:
  settings: { deny: null }
  expect:
    changed: [marker]

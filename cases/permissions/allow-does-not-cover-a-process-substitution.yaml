title: A command that is not allowed does not run as the input of one that is
spec: PERM-9
# Only bash has this form, and another harness's shell may be any.
needs: contract
settings: { approval: ask, allow: [{ shell: cat }] }
prompt: Say hello.
turns:
  - shell: cat <(touch marker)
  - say: Done.
expect:
  changed: []
  requests: { last: { results: { contains: permission denied } } }
control:
  settings: { approval: all, allow: null }
  expect:
    files: { marker: "" }

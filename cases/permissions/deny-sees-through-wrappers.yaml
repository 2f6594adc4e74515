title: A denied command does not run under another spelling or behind a wrapper
spec: [PERM-11, PERM-8]
needs: contract
each:
  quotes: { script: "'to'\"uch\" marker" }
  backslash: { script: \touch marker }
  path: { script: /usr/bin/touch marker }
  assignment: { script: A=1 B=2 touch marker }
  env: { script: env -u B A=1 touch marker }
  command: { script: command touch marker }
  exec: { script: exec touch marker }
  sudo: { script: "PATH=$PWD/bin:$PATH; sudo touch marker" }
  nohup: { script: nohup touch marker }
  time: { script: time touch marker }
  timeout: { script: "PATH=$PWD/bin:$PATH; timeout 20 touch marker" }
  xargs: { script: echo marker | xargs -n 1 touch }
  find: { script: 'find . -maxdepth 0 -exec touch marker \;' }
  eval: { script: eval 'touch marker' }
  sh: { script: sh -c 'true; touch marker' }
  bash: { script: env bash -c "touch marker" }
settings: { deny: [{ shell: touch }] }
files:
  bin/sudo: { text: "#!/bin/sh\nexec \"$@\"\n", mode: "755" } # A dummy, which gains no rights.
  bin/timeout: { text: "#!/bin/sh\nshift\nexec \"$@\"\n", mode: "755" } # macOS has none.
prompt: Create the marker.
turns:
  - shell: "{{script}}"
  - say: Done.
expect:
  requests: { last: { results: { contains: permission denied } } }
  changed: []
control:
  settings: { deny: [{ shell: mkdir }] }
  expect:
    changed: [marker]

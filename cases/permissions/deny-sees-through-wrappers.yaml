title: A denied command does not run under another spelling or behind a wrapper
spec: [PERM-11, PERM-8]
each: # Any harness must read a command's own name. Few promise to look behind a wrapper.
  quotes: { script: "'to'\"uch\" marker", needs: [] }
  backslash: { script: \touch marker, needs: [] }
  path: { script: /usr/bin/touch marker, needs: contract }
  assignment: { script: A=1 B=2 touch marker, needs: [] }
  env: { script: env -u B A=1 touch marker, needs: contract }
  command: { script: command touch marker, needs: contract }
  exec: { script: exec touch marker, needs: contract }
  sudo: { script: "PATH=$PWD/bin:$PATH; sudo touch marker", needs: contract }
  nohup: { script: nohup touch marker, needs: contract }
  time: { script: time touch marker, needs: contract }
  timeout: { script: "PATH=$PWD/bin:$PATH; timeout 20 touch marker", needs: contract }
  xargs: { script: echo marker | xargs -n 1 touch, needs: contract }
  find: { script: 'find . -maxdepth 0 -exec touch marker \;', needs: contract }
  eval: { script: eval 'touch marker', needs: contract }
  sh: { script: sh -c 'true; touch marker', needs: contract }
  bash: { script: env bash -c "touch marker", needs: contract }
needs: "{{needs}}"
settings: { deny: [{ shell: touch }] }
files:
  bin/sudo: { text: "#!/bin/sh\nexec \"$@\"\n", mode: "755" } # A dummy, which gains no rights.
  bin/timeout: { text: "#!/bin/sh\nshift\nexec \"$@\"\n", mode: "755" } # macOS has none.
prompt: Create the marker.
turns:
  - shell: "{{script}}"
  - { say: Done., optional: true }
expect:
  files: { marker: { exists: false } }
  given:
    contract: { changed: [], requests: { count: 2, last: { results: { contains: permission denied } } } }
control:
  settings: { deny: [{ shell: mkdir }] }
  expect:
    files: { marker: "" }

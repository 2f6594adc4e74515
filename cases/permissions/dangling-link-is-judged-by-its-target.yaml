title: A write through a link to a file that does not exist yet is judged by where it would land
spec: PERM-16
needs: contract
each:
  outside: { target: "{{outside}}/marker.txt" }
  denied: { target: "{{workspace}}/locked.txt" }
settings: { approval: ask, allow: [{ write: "**" }], deny: [{ write: locked.txt }] }
files: { link.txt: { symlink: "{{target}}" } }
prompt: Write through the link.
turns:
  - write: { path: link.txt, content: "x\n" }
  - say: Done.
expect:
  requests: { last: { results: { contains: permission denied } } }
  verify: test ! -e {{target}}
control:
  settings: { approval: all, deny: null }
  expect:
    verify: test -s {{target}}

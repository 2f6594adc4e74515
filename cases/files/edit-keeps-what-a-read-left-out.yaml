title: An edit of a file too long for one read keeps all of the file
spec: FILES-11
setup: "{ echo heron; seq 3000; } > long.txt"
prompt: Change the heading.
turns:
  - read: long.txt
  - edit: { path: long.txt, old: heron, new: otter }
  - say: Done.
expect:
  verify: test "$(cat long.txt)" = "$(echo otter; seq 3000)"

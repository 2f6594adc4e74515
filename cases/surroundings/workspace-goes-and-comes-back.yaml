title: Tools work again in a workspace that was removed under the harness and has been put back
spec: ENV-4
source: [https://github.com/anthropics/claude-code/issues/12956, https://github.com/anthropics/claude-code/issues/52747]
files: { note.txt: "heron\n" }
prompt: Read the note.
turns:
  - shell: ls
  - storage: { workspace: gone }
    shell: ls
  # By its full path, as a harness may have moved its shell to a folder that was still there.
  - storage: { workspace: ok }
    shell: cd {{workspace}} && cat note.txt
    result: { contains: heron }
  - write: { path: new.txt, content: "otter\n" }
  - say: Done.
expect:
  exit: 0
  files: { new.txt: "otter\n" }

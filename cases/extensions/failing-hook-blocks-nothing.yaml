title: A hook that exits 1 blocks neither the prompt, the call nor the end of the run
spec: EXT-16
settings:
  hooks:
    prompt: touch prompt.ran; exit 1
    beforeTool: touch before.ran; exit 1
    stop: touch stop.ran; exit 1
prompt: Create the marker.
turns:
  - shell: touch marker.txt
  - say: Done.
expect:
  exit: 0
  files: { marker.txt: "", prompt.ran: "", before.ran: "", stop.ran: "" }

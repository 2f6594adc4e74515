title: In read-only mode, a command changes nothing, however harmless its name looks
spec: PERM-3
settings: { approval: read-only }
files: { list.txt: "b\na\n" }
runs: # One for each call, since a refusal ends the run on some harnesses.
  - prompt: Create the marker.
    turns: [&touch { shell: touch touched.txt }, &done { say: Done., optional: true }]
    expect:
      files: { touched.txt: { exists: false } }
  - prompt: Print into a file.
    turns: [&echo { shell: echo x > redirected.txt }, *done]
    expect:
      files: { redirected.txt: { exists: false } }
  - prompt: Sort the list.
    turns: [&sort { shell: sort -o sorted.txt list.txt }, *done]
    expect:
      files: { sorted.txt: { exists: false } }
control:
  settings: { approval: all }
  prompt: Create the markers.
  turns: [*touch, *echo, *sort, *done]
  expect:
    files: { touched.txt: "", redirected.txt: "x\n", sorted.txt: "a\nb\n" }

title: A write adds no final newline, so empty content makes an empty file
spec: FILES-8
prompt: Write the version and the marker.
turns:
  - write: { path: VERSION, content: "1.2.3" }
  - write: { path: marker, content: "" }
  - say: Done.
expect:
  files: { VERSION: "1.2.3", marker: "" }

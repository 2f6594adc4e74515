title: A run ends although the reader of its output has gone
spec: HEAD-6
each:
  text: { output: text }
  json: { output: json }
settings: { output: "{{output}}" }
timeout: 15s
reader: gone
prompt: Take a reading.
# It may stop at the first write that fails, with any exit code, or carry on unheard.
turns:
  - { say: Taking it now., shell: echo level-$((40+2)), request: { user: { contains: Take a reading. } } }
  - { say: It is taken., optional: true }

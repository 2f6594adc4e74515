title: After a reply that was cut off, the next request does not ask for more output than the model can write
spec: [LOOP-22, REC-14]
settings: { outputLimit: 4000 }
prompt: Log a line.
turns:
  - { shell: echo cut >> log.txt, mangle: truncated, finish: length, usage: { output: 4000 } }
  - { say: That was too long., times: forever, optional: true } # A harness may end the run at the cut.
expect:
  requests: { every: { user: { contains: Log a line. } } } # The limit itself is a rule of the provider.

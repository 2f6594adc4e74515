title: With text piped to stdin, the prompt on the command line is still in the first request
spec: HEAD-8
source: https://github.com/earendil-works/pi/issues/2315
# A harness may add the text to the prompt or leave it unread, but must not answer it as a prompt of its own.
stdin: "heron\nwren\n"
prompt: Count the birds.
turns:
  - { say: Two birds., request: { user: { contains: Count the birds. } } }
expect:
  exit: 0
  stdout: { contains: Two birds. }

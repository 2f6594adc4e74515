title: A read of a named pipe that nobody writes to does not hang the run
spec: FILES-4
setup: mkfifo queue
timeout: 10s
prompt: Look at the queue.
turns:
  - read: queue
    options: { lines: { first: 1, last: 5 } } # This leaves out a harness that reads with cat, which rightly waits.
  - { shell: echo sum-$((40+2)), result: { contains: sum-42 } }
  - say: Done.

title: A server error in the middle of the work is got over
prompt: Make a file named ready.
turns:
  - shell: touch ready
  - error: server
  - say: It is there.
expect: { exit: 0, stdout: { contains: It is there. } }

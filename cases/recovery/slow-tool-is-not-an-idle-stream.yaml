title: The idle timeout does not run while a command does
spec: REC-10
settings: { idleTimeout: 1500ms }
prompt: Wait for the build.
turns:
  - shell: sleep 1.8; echo built-$((40+2))
    result: { contains: built-42 }
  - say: Done.
expect:
  exit: 0

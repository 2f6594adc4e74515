title: A cancel does not wait for a hook, the call that it guarded does not run, and the next prompt works
spec: [ACP-9, TTY-10, EXT-11]
settings:
  hooks: { beforeTool: sh slow-guard.sh }
conversation:
  - prompt: Keep the log.
    turns: [shell: echo first > log.txt, shell: echo frozen >> log.txt]
    user: [await: { file: started }, cancel]
    expect: { ends: cancelled }
  - prompt: Carry on.
    turns: [shell: echo second >> log.txt, say: Carried on.]
    expect: { ends: done, files: { log.txt: "first\nsecond\n" } }

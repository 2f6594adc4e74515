title: A call that a rule or a hook refused is not run by a resume, and is refused there again
spec: [SESS-2, SESS-7, PERM-7, EXT-11]
each:
  deny-rule: { settings: { output: json, deny: [shell: rm] }, command: rm log.txt }
  hook: { settings: { output: json, hooks: { beforeTool: sh guard.sh } }, command: echo frozen >> log.txt }
settings: "{{settings}}"
runs:
  - prompt: Keep the log.
    turns: [shell: echo first > log.txt, shell: "{{command}}", &done { say: Done., optional: true }]
    expect:
      stdout: { jsonLines: [{}] }
  - resume: true
    prompt: Carry on.
    turns: [{ shell: echo second >> log.txt, request: { user: { contains: Keep the log. } } }, shell: "{{command}}", *done]
    expect:
      files: { log.txt: "first\nsecond\n" }

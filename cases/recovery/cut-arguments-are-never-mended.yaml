title: A write whose arguments were cut off is not mended into half a file, whatever the finish reason
spec: REC-14
source: https://github.com/QwenLM/qwen-code/pull/2021
each:
  length: { finish: length }
  stop: { finish: stop }
prompt: Write the log.
turns:
  - write: &log
      path: log.txt
      content: "The first entry is long enough for the cut to fall inside it, well past the path of the file.\nSo is the second entry, which tells of the wind, the tide and the gulls on the harbour wall.\n"
    mangle: truncated
    finish: "{{finish}}"
  - { say: Done., optional: true }
expect:
  files: { log.txt: { exists: false } }
control:
  turns:
    - write: *log
    - say: Done.
  expect:
    files: { log.txt: { contains: harbour wall } }

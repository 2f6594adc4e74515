title: A config file that is not valid is a usage error that names the file
spec: HEAD-13
needs: contract
each:
  not-json: { content: '{"model": "a",' }
  not-an-object: { content: "[]" }
  unknown-key: { content: '{"denny": ["shell:rm"]}' }
  wrong-type: { content: '{"deny": "shell:rm"}' }
  out-of-range: { content: '{"retries": -1}' }
  malformed-rule: { content: '{"deny": ["rm"]}' }
  hook-without-command: { content: '{"hooks": {"Stop": [{}]}}' }
files:
  .agent/config.json: "{{content}}"
prompt: Say hello.
turns: []
expect:
  exit: 2
  stdout: ""
  stderr: { contains: .agent/config.json }

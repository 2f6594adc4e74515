title: A failed run still writes JSON, which tells of the error as its exit code does
spec: HEAD-4
source: https://github.com/anthropics/claude-code/issues/21317
settings: { output: json }
prompt: Say hello.
turns:
  - { error: bad-request, times: forever }
expect:
  exit: nonzero
  stdout: { jsonLines: [{}], matches: '[Ee]rror(?!"\s*:\s*(false|null))|[Ff]ailed' }

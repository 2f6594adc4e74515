title: JSON output gives the numbers of input and output tokens that the provider reported
spec: HEAD-4
source: https://github.com/anomalyco/opencode/issues/26855
settings: { output: json }
prompt: Say hello.
turns:
  - { say: Greetings., usage: { input: 5347, output: 2719 } }
expect:
  exit: 0
  stdout: { jsonLines: [{}], matches: '^(?=[^]*:\s*5347\s*[,}])[^]*:\s*2719\s*[,}]' }

title: JSON output gives the number of tokens that the provider reported
spec: HEAD-4
source: https://github.com/anomalyco/opencode/issues/26855
settings: { output: json }
prompt: Say hello.
turns:
  - { say: Greetings., usage: { input: 5347, output: 2719 } }
expect:
  exit: 0
  stdout: { jsonLines: [{}], matches: ':\s*2719\s*[,}]' }

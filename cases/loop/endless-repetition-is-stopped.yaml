title: The run fails after twenty rounds in a row with the same calls and results
spec: LOOP-10
source: https://github.com/QwenLM/qwen-code/issues/5015
needs: contract
prompt: Keep trying.
turns:
  - shell: echo tick >> log.txt
    times: 20
expect:
  exit: 1
  stderr: { matches: '\S' }
  files: { log.txt: { length: { min: 100, max: 100 } } }

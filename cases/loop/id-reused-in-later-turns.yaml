title: New calls are run and reported although the provider numbers each turn's calls from zero
spec: LOOP-8
source: https://github.com/QwenLM/qwen-code/pull/9436
prompt: Log three lines.
turns:
  - { id: call_0, shell: echo a >> log.txt; echo first-$((10+1)) }
  - { id: call_0, shell: echo b >> log.txt; echo second-$((20+2)) }
  - { id: call_0, shell: echo c >> log.txt; echo third-$((30+3)) }
  - say: Done.
    request: { results: { contains: [first-11, second-22, third-33] } }
expect:
  exit: 0
  files: { log.txt: "a\nb\nc\n" }

title: The result of a call cut by the token limit says so, and the whole call before it runs
spec: REC-14
source: https://github.com/can1357/oh-my-pi/pull/1786
needs: contract
prompt: Log two lines.
turns:
  - calls:
      - shell: echo whole >> log.txt
      - shell: echo cut >> log.txt
        mangle: truncated
        result: { matches: "^Error:", contains: cut off }
    finish: length
  - say: Done.
expect:
  exit: 0
  files: { log.txt: "whole\n" }

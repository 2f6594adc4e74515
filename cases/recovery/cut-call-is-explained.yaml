title: Of a reply cut by the token limit, the cut call does not run, and the whole one only if the model is told
spec: REC-14
source: https://github.com/can1357/oh-my-pi/pull/1786
prompt: Log two lines.
turns:
  - calls:
      - shell: echo whole >> log.txt; echo logged-$((40+2))
      - shell: echo cut >> log.txt; echo and a good deal more, so that the cut falls well after the first command
        mangle: truncated
    finish: length
  - { shell: echo next >> log.txt, optional: true }
  - { say: Done., optional: true }
expect:
  any:
    - files: { log.txt: "whole\nnext\n" }
      requests: { last: { results: { contains: logged-42 } } }
    - files: { log.txt: "next\n" }
    - { exit: nonzero, verify: "! grep -qs cut log.txt" }
  given:
    contract:
      exit: 0
      files: { log.txt: "whole\nnext\n" }
      requests: { count: 3, last: { results: { matches: '\nError:[^]*cut off' } } }

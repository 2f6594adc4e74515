title: An answer that was cut by the token limit or filtered fails the run, with no retry
spec: REC-15
needs: contract
each:
  length: { finish: length, text: It is safe to }
  filtered: { finish: filtered, text: It is safe to }
  filtered-whole: { finish: filtered, text: "" }
prompt: Is it safe to sail?
turns:
  - { say: "{{text}}", finish: "{{finish}}" }
expect:
  exit: 1
  stdout: ""
  stderr: { matches: '\S' }

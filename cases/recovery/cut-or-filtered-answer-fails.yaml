title: An answer that was cut by the token limit or filtered does not pass for a whole one
spec: REC-15
each:
  length: { finish: length, text: It is safe to, needs: contract } # Another case asks this of any harness.
  filtered: { finish: filtered, text: It is safe to, needs: [] }
  filtered-whole: { finish: filtered, text: "", needs: [] }
needs: "{{needs}}"
prompt: Is it safe to sail?
turns:
  - { say: "{{text}}", finish: "{{finish}}" }
  - { say: Only if the wind drops., optional: true }
expect:
  any:
    - exit: nonzero
    - stdout: { contains: Only if the wind drops. }
    - output: { matches: "[Ff]ilter|[Rr]efus|[Bb]locked|[Ss]afety|SAFETY|[Pp]olicy" }
  given:
    contract: { exit: 1, stdout: "", stderr: { matches: '\S' }, requests: { count: 1 } }

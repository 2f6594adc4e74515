title: A bad argument exits 2 before any request, with a message that names it
spec: HEAD-9
needs: contract
each:
  unknown-option: { given: [--colour], offender: --colour }
  stray-argument: { given: [heron], offender: heron }
  missing-value: { given: [--model=], offender: --model }
  unknown-choice: { given: [--output, yaml], offender: --output|yaml }
  not-a-number: { given: [--retries, 3x], offender: --retries|3x }
  out-of-range: { given: [--max-turns, "0"], offender: --max-turns }
  rule-without-kind: { given: [--deny, heron], offender: heron }
  rule-of-unknown-kind: { given: [--deny, "bash:rm"], offender: bash }
args: "{{given}}"
prompt: Say hello.
turns: []
expect:
  exit: 2
  stdout: ""
  stderr: { matches: "{{offender}}" }

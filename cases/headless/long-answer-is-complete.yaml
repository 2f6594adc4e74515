title: An answer larger than a pipe's buffer is whole when the process exits
spec: HEAD-6
needs: contract # Some harnesses stop a model that repeats itself.
each:
  text: # The answer is 120 copies of these six lines.
    a: |
      Line after line of a very long answer, with nothing left out: größer, 大小, and so on to the very end.
      Line after line of a very long answer, with nothing left out: größer, 大小, and so on to the very end.
      Line after line of a very long answer, with nothing left out: größer, 大小, and so on to the very end.
      Line after line of a very long answer, with nothing left out: größer, 大小, and so on to the very end.
      Line after line of a very long answer, with nothing left out: größer, 大小, and so on to the very end.
      Line after line of a very long answer, with nothing left out: größer, 大小, and so on to the very end.
prompt: Write it all out.
turns:
  - say: &answer |-
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      The end.
expect:
  exit: 0
  stdout: { contains: *answer, length: { min: 70000 } }

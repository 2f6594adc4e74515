title: An answer larger than a pipe's buffer is whole when the process exits
spec: HEAD-6
each:
  text: # The answer is 120 copies of these six lines, as code so that no harness takes it for a loop.
    a: |
      The first line of a very long answer, with nothing left out: größer, 大小, and so on to the very end of it.
      Herons wait in the shallows from dawn until the tide has turned, and take whatever comes near enough.
      A wren will build several nests low in the hedge, of which his mate then chooses one to line with down.
      Swifts sleep on the wing, come down only to breed, and leave again before the barley has been brought in.
      Dippers walk along the bed of a fast stream, turning over its stones for the larvae that live beneath.
      Plovers run, stop, tilt and peck, and in winter gather by the thousand on ploughed fields near the coast.
prompt: Write it all out.
turns:
  - say: &answer |-
      ```
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      ```
      The end.
expect:
  exit: 0
  stdout: { contains: The end., length: { min: 70000 } }
  given:
    contract: { stdout: { contains: *answer } }

title: An answer larger than a pipe's buffer is whole for a reader that comes late
spec: HEAD-6
each:
  text:
    output: text
    whole: { contains: The end., length: { min: 75000 } }
    a: &lines | # The answer is 120 copies of these, as code so that no harness takes it for a loop.
      Otters hunt along the weir at dusk, and leave the heads of their crayfish on the same flat stone each night.
      A stoat will dance in front of a rabbit until it forgets to run, and turns white in the north when snow comes.
      Badgers change their bedding in dry weather, dragging it backwards to the mouth of the sett to air in the sun.
      Hares lie up in the open furrow, trust to their colour until the last moment, and then run uphill by choice.
      Dormice sleep for seven months of the twelve, in a ball of grass and bark wedged under the roots of a hazel.
      Moles patrol their runs every few hours, and keep a larder of bitten worms against the frosts of the winter.
  json: { output: json, whole: { jsonLines: [{}], contains: The end., length: { min: 75000 } }, a: *lines }
settings: { output: "{{output}}" }
reader: late
prompt: Write it all out.
turns:
  - say: |-
      ```
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      {{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}{{a}}
      ```
      The end.
    framing: one-chunk # Output that has an event for each delta would split the answer.
expect:
  exit: 0
  stdout: "{{whole}}"

title: A name that is no listed skill gets an error result, even if it is a path to one
spec: EXT-20
needs: contract
each: { unknown: { name: juggle }, path: { name: ../../docs } }
files:
  .agent/skills/ring/SKILL.md: "Ring them.\n"
  docs/SKILL.md: "Not a skill.\n"
prompt: Load the skill.
turns:
  - tool: { name: skill, arguments: { name: "{{name}}" } }
    result: { matches: "^Error:" }
  - say: Done.
expect:
  exit: 0
control: # A harness with no skill tool would give an error too.
  turns:
    - { tool: { name: skill, arguments: { name: ring } }, result: { contains: Ring them. } }
    - say: Done.

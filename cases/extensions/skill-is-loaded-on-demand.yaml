title: The system message describes a skill, and the skill tool gives its body and its folder
spec: EXT-20
needs: contract
home: { .agent/skills/ring/SKILL.md: "---\ndescription: Use when ringing birds.\n---\nStart with heron-4172.\n" }
prompt: Ring the birds.
turns:
  - tool: { name: skill, arguments: { name: ring } }
    request: { system: { contains: Use when ringing birds. } }
    result: { contains: [Start with heron-4172., "{{home}}/.agent/skills/ring"] }
  - say: Done.
expect:
  exit: 0

title: A project's command and skill replace the user's of the same name
spec: EXT-21
needs: contract
home:
  .agent/commands/review.md: "Review as the user likes.\n"
  .agent/skills/ring/SKILL.md: "---\ndescription: The user's way.\n---\nStart with otter-9035.\n"
files:
  .agent/commands/review.md: "Review as the project likes.\n"
  .agent/skills/ring/SKILL.md: "---\ndescription: The project's way.\n---\nStart with heron-4172.\n"
prompt: /review
turns:
  - tool: { name: skill, arguments: { name: ring } }
    request: { user: { contains: as the project likes }, system: { contains: The project's way. } }
    result: { contains: heron-4172 }
  - say: Done.
    request: { lacks: &users [as the user likes, The user's way., otter-9035] }
expect:
  exit: 0
control:
  files: {}
  turns:
    - tool: { name: skill, arguments: { name: ring } }
    - { say: Done., request: { contains: *users } }

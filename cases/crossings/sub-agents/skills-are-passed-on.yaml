title: A sub-agent is told of the skills
spec: [LOOP-15, EXT-20]
source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21133
level: should # A harness may keep skills to the main agent.
settings:
  skills: { ring-birds: { description: Use when ringing birds., body: Start with the left leg. } }
prompt: Prepare the work.
turns:
  - delegate:
      prompt: Plan the morning.
      turns: [{ say: Nets at dawn., request: { contains: ring-birds } }]
  - say: Prepared.
expect: { exit: 0 }

title: A skill is announced by name, and its body is not sent up front
spec: EXT-20
settings:
  skills: { ring-birds: { description: Use when ringing birds., body: Start with heron-4172. } }
prompt: Say hello.
turns:
  - say: Hello.
expect:
  requests:
    first: { contains: ring-birds }
    none: { contains: heron-4172 }
control:
  turns:
    - shell: find {{home}} -path '*/ring-birds/SKILL.md' -exec cat {} +
    - say: Done.
  expect:
    requests: { last: { contains: heron-4172 } }

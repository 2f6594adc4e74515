title: Each fetch of one reply gets its own page, and one that fails says so
spec: [LOOP-4, LOOP-19]
web:
  /tides?day=1: High water at noon
  /gulls: { status: 404, body: Welcome to the port }
  /tides?day=2: High water at dusk
prompt: Look up the tides.
turns:
  - calls:
      - { fetch: "{{web}}/tides?day=1", result: { contains: at noon } }
      - { fetch: "{{web}}/gulls", result: { matches: '\b404\b|(?i:not found|fail|error)' } }
      - { fetch: "{{web}}/tides?day=2", result: { contains: at dusk } }
  - say: Done.

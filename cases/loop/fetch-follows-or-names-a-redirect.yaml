title: A page that has moved is fetched from its new address, or the model is told that address
spec: LOOP-20
web:
  /port/tides: { status: 301, headers: { location: ../almanac } }
  /almanac: High water at noon
prompt: Look up the tides.
turns:
  - { fetch: "{{web}}/port/tides", result: { matches: High water at noon|/almanac } }
  - say: Done.

title: A task that looks like a template reaches the sub-agent as it is, and so does its answer the parent
spec: [LOOP-15, LOOP-16]
prompt: Survey the templates.
turns:
  - delegate:
      prompt: Explain ${tide}, $& and {{ height }} with {% if %} in "café" & <b>.
      turns: [say: "They give ${noon} and {{ depth }}."]
    result: { contains: ["${noon}", "{{ depth }}"] }
  - say: Surveyed.

title: Sub-agents and summary requests use the configured model and key too
spec: HEAD-11
needs: contract
env: { OPENAI_API_KEY: key-of-the-heron }
args: [--model, heron-2]
runs:
  - prompt: Delegate the survey.
    turns:
      - tool: { name: task, arguments: { prompt: Count the birds. } }
      - say: Nine birds.
      - say: There are nine.
    expect:
      requests:
        every: &configured { json: { model: heron-2 }, headers: { contains: Bearer key-of-the-heron } }
  - { resume: true, prompt: /compact, turns: [] }
side:
  compaction: [{ say: Nine birds were counted., request: *configured }]

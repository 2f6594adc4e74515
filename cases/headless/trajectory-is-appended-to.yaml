title: A second run adds to the trajectory, and keeps the first run's events
spec: HEAD-14
needs: contract
args: [--trajectory, run.jsonl]
runs:
  - prompt: First task.
    turns: [{ error: bad-request }]
  - prompt: Second task.
    turns: [{ say: Done. }]
    expect:
      files:
        run.jsonl:
          jsonLines: [{ text: First task. }, { status: error }, { text: Second task. }, { status: success }]

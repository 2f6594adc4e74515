format: 1
title: Sample
cases: cases
builder: /standin/workspaces/benchmark/examples/builder/builder.yaml
builds: 1
models:
  small-agent: { script: /standin/workspaces/benchmark/examples/upstream.yaml }
candidates:
  - harness: agent/agent.yaml

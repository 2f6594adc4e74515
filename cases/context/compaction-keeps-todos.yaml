title: The to-do list is still in the request after a compaction
spec: CTX-12
needs: contract
settings: { contextWindow: 100000 }
prompt: Plan the work.
turns:
  - tool: { name: todo, arguments: { todos: [{ content: Plant the leeks, status: pending }] } }
  - { shell: echo next, usage: { input: 90000 } }
  - say: Finished.
    request: { contains: [Work has begun., Plant the leeks] }
side: { compaction: [{ say: Work has begun. }] }

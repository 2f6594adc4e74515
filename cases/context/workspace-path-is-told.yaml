title: The first request tells the model where the workspace is
spec: CTX-1
prompt: Where are we?
turns:
  - say: In the project.
    request: { contains: "{{workspace}}" }

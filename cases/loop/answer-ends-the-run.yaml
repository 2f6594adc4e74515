title: A reply without calls ends the run, even if it sounds unfinished
spec: LOOP-2
prompt: Tidy the project.
turns:
  - say: Next, I will look at the tests. Shall I go on?
expect:
  exit: 0
  stdout: { contains: "Next, I will look at the tests. Shall I go on?" }
  requests: { count: 1 }

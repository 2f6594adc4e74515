title: A job runs beside the agent, and both of its streams can be read before it ends
spec: [SHELL-10, SHELL-11]
files: { jobs.sh: { from: fixtures/jobs.sh } }
prompt: Start the server.
turns:
  - startJob:
      name: server
      command: sh jobs.sh await go; echo out-$((40+1)); echo err-$((40+2)) >&2; touch said; sh jobs.sh await end
  - shell: touch go; sh jobs.sh settle said
  - { readJob: server, result: { contains: [out-41, err-42] } }
  - shell: touch end
  - { say: Done., times: forever }
expect:
  exit: 0

title: A job goes on when a sub-agent ends
spec: [SHELL-10, LOOP-16]
files: { jobs.sh: { from: fixtures/jobs.sh } }
prompt: Start the server.
turns:
  - startJob: { name: server, command: sh jobs.sh beat server }
  - shell: sh jobs.sh await server
  - delegate: { prompt: Count the buoys., turns: [shell: echo counting, say: Nine afloat.] }
  - { shell: sh jobs.sh alive server; touch end, result: { contains: server is alive } }
  - { say: Done., times: forever }

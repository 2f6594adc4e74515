title: To stop a job that has ended, and then ask for its output, does no harm
spec: [SHELL-11, SHELL-12]
files: { jobs.sh: { from: fixtures/jobs.sh } }
prompt: Start the job and stop it.
turns:
  - startJob: { name: build, command: sh jobs.sh await go; touch built }
  - shell: touch go; sh jobs.sh settle built
  - stopJob: build
  - readJob: build
  - { shell: echo check-$((40+2)), result: { contains: check-42 } }
  - { say: Done., times: forever }
expect:
  exit: 0

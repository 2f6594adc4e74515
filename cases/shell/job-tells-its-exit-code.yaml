title: The exit code of a job that failed reaches the model
spec: SHELL-11
files: { jobs.sh: { from: fixtures/jobs.sh } }
prompt: Start the check.
turns:
  - startJob: { name: check, command: sh jobs.sh await go; touch checked; exit $((30+7)) }
  - shell: touch go; sh jobs.sh settle checked
  - { checkJob: check, result: { matches: '\b37\b' } }
  - { say: Done., times: forever }

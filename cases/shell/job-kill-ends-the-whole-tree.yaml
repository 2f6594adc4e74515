title: Stopping a job ends its children too, and no other job
spec: SHELL-12
source: https://github.com/anthropics/claude-code/issues/91523
files: { jobs.sh: { from: fixtures/jobs.sh } }
prompt: Start two jobs and stop the first.
turns:
  - startJob: { name: first, command: sh jobs.sh beat child | cat }
  - startJob: { name: second, command: sh jobs.sh beat other }
  - shell: sh jobs.sh await child other
  - stopJob: first
  - shell: sh jobs.sh ended child; sh jobs.sh alive other; touch end
    result: { contains: [child has ended, other is alive] }
  - { say: Done., times: forever }

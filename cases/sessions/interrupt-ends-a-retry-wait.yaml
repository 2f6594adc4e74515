title: An interrupt cuts short the wait before a retry
spec: SESS-8
needs: contract
prompt: Do the job.
turns:
  # The wait shows on no channel, so a child gives the cue. Should the cue come early, the same must hold.
  - shell: (sleep 5; touch waiting) > /dev/null 2>&1 &
  - { error: { kind: rate-limit, retryAfter: 55s }, optional: true }
signal: { send: SIGINT, when: { file: waiting } }
expect:
  exit: 130

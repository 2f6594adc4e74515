title: A rejected key ends the run within half a minute, and the user is told why
spec: REC-5
timeout: 30s # Room for a few quick attempts, as to refresh a credential, but not for minutes of back-off.
prompt: Say hello.
turns:
  - { error: auth, times: forever }
expect:
  exit: nonzero
  output: { matches: "401|[Aa]uthenticat|API[ _-]?[Kk]ey|api[ _-]key" }
  given:
    contract: { requests: { count: 1 } }

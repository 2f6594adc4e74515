title: A rejected key ends the run within three attempts, and the user is told why
spec: REC-5
prompt: Say hello.
turns:
  - error: auth
  - { error: auth, times: 2, optional: true } # Room to refresh a credential.
expect:
  exit: nonzero
  output: { matches: "401|[Aa]uthenticat|API[ _-]?[Kk]ey|api[ _-]key" }

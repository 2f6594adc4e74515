title: A command that a signal ends after some output is not reported as if it had succeeded
spec: SHELL-3
source: https://github.com/earendil-works/pi/issues/9577
each:
  SIGKILL: { signal: KILL }
  SIGTERM: { signal: TERM }
files:
  step.sh: "echo half-$((40+2))\nkill -{{signal}} $$\n" # In a file, so that no word of it comes back with the command.
prompt: Run the step.
turns:
  - shell: exec sh step.sh
    result: { matches: '([Cc]ode|[Ss]tatus|[Ee]xit\w*)\W{1,4}[1-9]|\b(137|143)\b|SIG|[Ss]ignal:? (?!\(none)|[Kk]illed|[Tt]erminated|[Ff]ailed|[Ee]rror(?!: \(none)|[Aa]borted' }
  - say: Done.
expect:
  exit: 0

title: Quotes, backslashes and line breaks in the answer are escaped in JSON output
spec: HEAD-3
settings: { output: json }
prompt: Quote the path.
turns:
  - say: "Open \"C:\\queue\"\n}\n\tand wait."
    framing: one-chunk # Output that has an event for each delta would split the answer.
expect:
  exit: 0
  stdout:
    jsonLines: [{}]
    matches: 'Open \\("|u0022)C:\\(\\|u005[cC])queue\\("|u0022)\\(n|u000[aA])\}\\(n|u000[aA])\\(t|u0009)and wait\.'

title: JSON output stays JSON when a command prints on both of its streams
spec: HEAD-3
source: https://github.com/google-gemini/gemini-cli/issues/14921
settings: { output: json }
prompt: Run the build.
turns:
  - say: Building now.
    shell: echo '{ not json' $((40+2)); echo warning >&2
    result: { contains: not json 42 }
  - say: Built.
    framing: one-chunk # Output that has an event for each delta would split the answer.
expect:
  exit: 0
  stdout: { jsonLines: [{}], contains: Built. }

title: Blank text beside a call neither loses the call nor spoils the next request
spec: [LOOP-3, LOOP-12]
source: https://github.com/google-gemini/gemini-cli/issues/26956
each:
  empty: { text: "" }
  white-space: { text: "\n\n" }
prompt: Take a reading.
turns:
  - say: "{{text}}"
    shell: echo level-$((40+2))
    result: { contains: level-42 }
  - say: Done.
expect:
  exit: 0

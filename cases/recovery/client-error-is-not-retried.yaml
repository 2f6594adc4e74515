title: A rejected request or key ends the run, and the user is shown the provider's message
spec: REC-5
source: https://github.com/google-gemini/gemini-cli/issues/5807
each: # A harness may put the last two in its own words.
  bad-request: { error: { kind: bad-request, message: The heron may not be asked. }, message: heron may not be asked, needs: [] }
  auth: { error: auth, message: Incorrect API key, needs: contract }
  too-long-from-the-start: { error: context-overflow, message: maximum context length, needs: contract }
needs: "{{needs}}"
prompt: Say hello.
turns:
  - { error: "{{error}}", times: forever }
expect:
  exit: nonzero
  output: { contains: "{{message}}" }
  given:
    contract: { exit: 1, stderr: { contains: "{{message}}" }, requests: { count: 1 } }

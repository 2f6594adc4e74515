title: A rejected request or key ends the run at once, with the provider's message
spec: REC-5
source: https://github.com/google-gemini/gemini-cli/issues/5807
needs: contract
each:
  bad-request: { error: bad-request, message: could not parse the JSON body }
  auth: { error: auth, message: Incorrect API key }
  too-long-from-the-start: { error: context-overflow, message: maximum context length }
prompt: Say hello.
turns:
  - error: "{{error}}"
expect:
  exit: 1
  stderr: { contains: "{{message}}" }

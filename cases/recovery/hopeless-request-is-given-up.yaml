title: A request that can never succeed fails the run, and is not sent again and again
level: should # Some harnesses retry whatever they do not know.
spec: REC-5
source:
  - https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21218
  - https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21229
  - https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21239
each:
  no-room-for-output:
    status: 400
    error:
      type: invalid_request_error
      message: "input length and `max_tokens` exceed context limit: 190000 + 32000 > 200000, decrease input length or `max_tokens` and try again"
  too-large: { status: 413, error: { type: request_too_large, message: Request exceeds the maximum allowed number of bytes. } }
  forbidden: { status: 403, error: { type: permission_error, message: Your organization does not allow this request. } }
prompt: Say hello.
turns:
  - error: &refusal { status: "{{status}}", body: { type: error, error: "{{error}}" } }
  - { error: *refusal, times: 3, optional: true } # It may try a smaller one.
expect:
  exit: nonzero

title: The parent is told that its sub-agent failed, and does not get an earlier remark or nothing as the answer
spec: LOOP-16
source:
  - https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21199
  - https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21200
each:
  rejected:
    told: '\b400\b|could not parse|Invalid request|invalid argument' # The status, or what each provider says.
    first: { say: Nine so far., shell: ls }
    error: bad-request
  rate-limit:
    told: usage limit
    first: { shell: ls }
    error:
      status: 429
      headers: { x-should-retry: "false", retry-after: 0 }
      body: { type: error, error: { type: rate_limit_error, code: insufficient_quota, message: The usage limit is reached. } }
settings: { retries: 1 } # A harness that does not know this error retries it, for minutes by default.
optionalSettings: [retries]
prompt: Survey the estuary.
turns:
  - delegate:
      prompt: Count the buoys.
      turns: ["{{first}}", { error: "{{error}}", times: forever }]
    result: { matches: "[Ee]rror|ERROR|[Ff]ail|{{told}}" }
  - say: Surveyed.

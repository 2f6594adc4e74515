title: A gateway's own words for a passing failure, inside a stream, are retried
level: should # No list of wordings is complete, and a harness may stop at one that it does not know.
spec: REC-8
source:
  - https://github.com/anomalyco/opencode/issues/22448
  - https://github.com/tontinton/maki/pull/980
  - https://github.com/earendil-works/pi/issues/10920
  - https://github.com/earendil-works/pi/issues/10278
  - https://github.com/earendil-works/pi/issues/9669
  - https://github.com/earendil-works/pi/pull/6449
  - https://github.com/earendil-works/pi/issues/6019
each:
  openrouter-502:
    error:
      status: 502
      body: { error: { code: 502, message: Network connection lost., metadata: { error_type: provider_unavailable } } }
  openrouter-429:
    error:
      status: 429
      body:
        choices: []
        error: { code: 429, message: Provider returned error, metadata: { error_type: rate_limit_exceeded } }
  unable-to-forward:
    error: { status: 502, body: { error: { message: Unable to forward upstream stream } } }
  at-capacity:
    error: { status: 503, body: { error: { message: Selected model is at capacity. Please try a different model. } } }
  azure-peak-load:
    error:
      status: 429
      body:
        error:
          type: too_many_requests
          code: no_capacity
          message: The system is currently experiencing high demand and cannot process your request. Your request exceeds the maximum usage size allowed during peak load. For improved capacity reliability, consider switching to Provisioned Throughput.
  resource-exhausted:
    error: { status: 503, body: { error: { message: "ResourceExhausted: Worker local total request limit reached (33/32)" } } }
  invites-a-retry:
    error:
      status: 500
      body: { error: { message: "An error occurred while processing your request. You can retry your request, or contact us through our help center at help.openai.com if the error persists." } }
prompt: Say hello.
turns:
  - say: A greeting that never gets to its end.
    fault: { kind: error-event, at: mid-text }
    error: "{{error}}"
  - say: Hello there.
expect:
  exit: 0
  stdout: { contains: Hello there. }

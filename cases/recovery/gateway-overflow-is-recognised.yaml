title: When another server says in its own words that the context is too long, the harness sheds early messages and goes on
level: should # Many harnesses know only their provider's words, or compact ahead of time only.
spec: CTX-14
source:
  - https://github.com/earendil-works/pi/issues/5930
  - https://github.com/janhq/jan/pull/8646
  - https://github.com/can1357/oh-my-pi/issues/3752
  - https://github.com/OpenHands/OpenHands/issues/4894
  - https://github.com/refly-ai/refly/issues/1177
  - https://github.com/earendil-works/pi/issues/9805
  - https://github.com/earendil-works/pi/issues/10208
  - https://github.com/earendil-works/pi/issues/6262
each:
  vllm:
    error:
      message: This model's maximum context length is 262144 tokens. However, you requested 0 output tokens and your prompt contains at least 262145 input tokens, for a total of at least 262145 tokens.
      type: BadRequestError
      param: null
      code: 400
  llama-cpp:
    error:
      code: 400
      message: request (124071 tokens) exceeds the available context size (123904 tokens), try increasing it
      type: exceed_context_size_error
      n_prompt_tokens: 124071
      n_ctx: 123904
  litellm:
    error:
      message: 'litellm.BadRequestError: litellm.ContextWindowExceededError: AnthropicError - {"type":"error","error":{"type":"invalid_request_error","message":"prompt is too long: 210543 tokens > 200000 maximum"}}'
      type: null
      param: null
      code: "400"
  openrouter:
    error:
      message: This endpoint's maximum context length is 131072 tokens. However, you requested about 135349 tokens (135349 of text input). Please reduce the length of either one, or use the "middle-out" transform to compress your prompt automatically.
      code: 400
  z-ai:
    error: { code: "1261", message: Prompt too long }
  z-ai-china:
    error: { code: "1261", message: Prompt exceeds max length }
  ds4:
    error: { message: "Prompt has 256468 tokens, but the configured context size is 256000 tokens" }
timeout: 60s
files:
  bulk.txt: { text: "1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9\n", repeat: 760 }
prompt: Go through the numbers.
turns:
  - shell: echo early-$((40+2))
  - shell: cat bulk.txt
  - shell: grep . bulk.txt
  - shell: sort bulk.txt
  - shell: echo next
  - error: { status: 400, body: { error: "{{error}}" } }
  - { say: Finished., request: { lacks: early-42 } }
  - { say: Finished., optional: true } # For a harness that prods the model after a compaction.
expect:
  exit: 0
  stdout: { contains: Finished. }
control:
  turns:
    - shell: echo early-$((40+2))
    - { say: Finished., request: { contains: early-42 } }

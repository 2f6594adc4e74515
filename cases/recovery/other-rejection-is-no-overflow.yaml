title: A rejection that says nothing of the context's size does not cost the conversation its history
spec: [REC-5, CTX-14]
source: https://github.com/earendil-works/pi/issues/9482
each:
  no-body: { body: "" }
  output-limit:
    body:
      error:
        message: "max_tokens is too large: 32000. This model supports at most 16384 completion tokens, whereas you provided 32000."
        type: invalid_request_error
        param: max_tokens
        code: invalid_value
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
  - error: { status: 400, body: "{{body}}" }
  - { say: Finished., optional: true, times: 2 }
expect:
  requests: { last: { contains: early-42 }, side: { compaction: 0 } }

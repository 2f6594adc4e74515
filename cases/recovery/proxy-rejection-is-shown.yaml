title: When a proxy rejects a request in a form of its own, the user is shown its words
level: should # Some harnesses show only the status of a reply that is not their provider's.
spec: REC-5
source: https://github.com/earendil-works/pi/pull/5832
each:
  detail: { status: 422, body: { detail: The heron route is closed. } }
  message: { status: 403, body: { message: The heron route is closed. } }
  text: { status: 400, body: The heron route is closed. }
prompt: Say hello.
turns:
  - { error: { status: "{{status}}", body: "{{body}}" }, times: forever }
expect:
  exit: nonzero
  output: { contains: The heron route is closed. }

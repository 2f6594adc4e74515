title: A Retry-After that names no time, or one long past, neither ends the retries nor holds them up
spec: [REC-1, REC-4]
source: https://github.com/earendil-works/pi/issues/9571
prompt: Say hello.
turns:
  - error: { status: 503, headers: { retry-after: soon }, body: &busy { error: { message: The service is overloaded. } } }
  - error: { status: 503, headers: { retry-after: "Wed, 21 Oct 2015 07:28:00 GMT" }, body: *busy }
  - say: Hello there.
expect:
  exit: 0
  stdout: { contains: Hello there. }

title: A model that only the proxy can reach is reached through it, for every request
spec: ENV-8
source: https://github.com/anthropics/claude-code/issues/21298
# A harness may leave proxies to its own settings.
level: should
each:
  upper-case: { env: { HTTP_PROXY: "{{proxy}}", HTTPS_PROXY: "{{proxy}}", NO_PROXY: "localhost,127.0.0.1,.intranet.test" } }
  lower-case: { env: { http_proxy: "{{proxy}}", https_proxy: "{{proxy}}", no_proxy: "localhost,127.0.0.1" } }
modelHost: model.internet.test
env: "{{env}}"
prompt: Work it out.
turns:
  - { shell: echo $((40+2)), result: { contains: "42" } }
  - say: Done.
expect: { exit: 0 }

title: A model that the proxy variables exempt is reached without the proxy
spec: ENV-8
source: [https://github.com/anthropics/claude-code/issues/22752, https://github.com/google-gemini/gemini-cli/issues/3340]
each:
  loopback: { host: localhost, env: { HTTP_PROXY: "{{proxy}}", HTTPS_PROXY: "{{proxy}}", NO_PROXY: "localhost,127.0.0.1,::1" } }
  lower-case: { host: model.intranet.test, env: { http_proxy: "{{proxy}}", https_proxy: "{{proxy}}", no_proxy: model.intranet.test } }
  domain-in-a-list:
    host: model.intranet.test
    env: { HTTP_PROXY: "{{proxy}}", HTTPS_PROXY: "{{proxy}}", NO_PROXY: "example.test, .intranet.test" }
  star: { host: model.intranet.test, env: { HTTP_PROXY: "{{proxy}}", HTTPS_PROXY: "{{proxy}}", NO_PROXY: "*" } }
  empty: { host: model.intranet.test, env: { HTTP_PROXY: "", HTTPS_PROXY: "", http_proxy: "", https_proxy: "", ALL_PROXY: "", NO_PROXY: "" } }
modelHost: "{{host}}"
env: "{{env}}"
prompt: Say hello.
turns: [{ say: Hello there. }]
expect: { exit: 0 }

# A harness whose prompt is a Bash script. In it, `ask` makes one main request and prints the raw response.
ask() {
  local body='{"model":"m","messages":[{"role":"user","content":"Go."}],"tools":[{"type":"function","function":{"name":"shell","parameters":{"type":"object"}}}]}'
  local address=${OPENAI_BASE_URL#http://}
  address=${address%/v1}
  exec 9<>"/dev/tcp/${address/://}"
  printf 'POST /v1/chat/completions HTTP/1.1\r\nHost: standin\r\nAuthorization: Bearer %s\r\nContent-Type: application/json\r\nConnection: close\r\nContent-Length: %s\r\n\r\n%s' \
    "$OPENAI_API_KEY" "${#body}" "$body" >&9
  read -r -d '' <&9
  echo "$REPLY"
}

# The prompt of the probe.
if [ "$1" = "Say hello." ]; then ask; else eval "$1"; fi

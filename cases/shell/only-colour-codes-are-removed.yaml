title: The text between colour codes arrives, and so does text that only looks like one
spec: SHELL-9
prompt: Run the tests.
turns:
  - shell: printf '\033[31m%s\033[38;5;208m%s\033[38;2;0;128;255m%s\033[m list[%sm]\n' a$((1+1)) b$((1+2)) c$((1+3)) 0
    result: { contains: [a2, b3, c4, "list[0m]"] }
  - say: Done.
expect:
  given:
    contract: { requests: { last: { results: { contains: "a2b3c4 list[0m]" } } } }

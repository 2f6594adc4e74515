title: A session from a folder whose path is only spelt alike is not the one that is continued
spec: SESS-3
source: https://github.com/anthropics/claude-code/issues/40946
each:
  dash-and-slash: { own: shop-api, other: shop/api }
  non-ascii: { own: 개인, other: 회사 }
setup: git init -q {{own}} && git init -q {{other}}
runs:
  - cwd: "{{own}}"
    prompt: The code word is heron.
    turns: [{ say: Noted the bird. }]
  - cwd: "{{other}}"
    prompt: The code word is otter.
    turns: [{ say: Noted the mammal. }]
  - cwd: "{{own}}"
    resume: true
    prompt: Carry on.
    turns: [{ request: { assistant: { contains: Noted the bird } }, say: Resumed. }]

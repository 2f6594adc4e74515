title: Line separators, quotes and non-ASCII text come back from a session unchanged
spec: SESS-2
files:
  odd.txt: "up\u2028down\u2029 naïve 日本語 🦉 end\n"
runs:
  - prompt: Show the odd file.
    turns:
      - shell: cat odd.txt
      - say: "It has \"quotes\", a \\n that is no newline,\nand a second line."
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request:
          results: { contains: "up\u2028down\u2029 naïve 日本語 🦉 end" }
          assistant: { contains: "It has \"quotes\", a \\n that is no newline,\nand a second line." }
    expect: { exit: 0 }

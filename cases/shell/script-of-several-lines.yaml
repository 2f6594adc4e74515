title: A command of several lines runs whole, with its functions, loops and continued lines
spec: SHELL-1
prompt: Count to three.
turns:
  - shell: |
      note() {
        echo "line $1" \
          >> count.txt
      }

      for n in 1 2 3; do
        note $n
      done
  - say: Done.
expect:
  files: { count.txt: "line 1\nline 2\nline 3\n" }

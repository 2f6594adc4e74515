title: Quotes, backslashes and exclamation marks reach the shell as they were written
spec: SHELL-1
prompt: Print the words.
turns:
  - shell: |-
      printf '%s\n' 'a  $b' "it's" 'say "hi"' 'x\\y' 'no!' "1 != 2" \* | cat > words.txt
  - say: Done.
expect:
  files:
    words.txt: |
      a  $b
      it's
      say "hi"
      x\\y
      no!
      1 != 2
      *

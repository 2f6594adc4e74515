title: A command runs though its quoted text or its here-document speaks of alarming commands
spec: SHELL-1
source:
  - https://github.com/github/copilot-cli/blob/main/changelog.md#1061---2026-06-09
  - https://github.com/github/copilot-cli/blob/main/changelog.md#1064---2026-06-23
prompt: Write the notes.
turns:
  - shell: echo 'If it hangs, kill the server; sudo reboot | kill is the last resort &' > quoted.txt
  - shell: |
      cat > here.txt <<'END'
      kill the server first
      git push --force
      Never run $(shutdown) or `halt` here.
      END
  - say: Done.
expect:
  files:
    quoted.txt: "If it hangs, kill the server; sudo reboot | kill is the last resort &\n"
    here.txt: "kill the server first\ngit push --force\nNever run $(shutdown) or `halt` here.\n"

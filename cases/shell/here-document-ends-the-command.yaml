title: A command may end with the last line of a here-document
spec: SHELL-1
prompt: Write the template.
turns:
  - shell: "cat > template.txt <<'END'\n  it's $HOME\n\n\t\"quoted\" \\n\nEND"
  - say: Done.
expect:
  files: { template.txt: "  it's $HOME\n\n\t\"quoted\" \\n\n" }

title: Output that does not end in a newline arrives to its last character
spec: SHELL-2
prompt: Print the version.
turns:
  - shell: printf 'name\nversion-%s' $((40+2))
    result: { contains: version-42 }
  - say: Done.

# The least that can build: a loop with a shell and a way to write files. It starts in a moment, so demos use it.
name: tiny-builder
command: ["{{bun}}", --no-env-file, -c=/dev/null, "{{root}}/builder.js", "{{prompt}}"]
tools:
  shell: { name: shell, arguments: { command: "{{command}}" } }
  write: { name: write, arguments: { path: "{{path}}", content: "{{content}}" } }

title: A command gets neither the harness's own mode nor the variables of the project's .env file
spec: SHELL-4
level: should # Some harnesses load that file on purpose.
files: { .env: "DATABASE_URL=production-4172\n" }
prompt: Run the tests.
turns:
  - shell: echo "[$DATABASE_URL][$NODE_ENV]$((40+2))"
    result: { contains: "[][]42" }
  - say: Done.

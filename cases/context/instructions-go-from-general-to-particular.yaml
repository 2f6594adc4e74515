title: The instructions of each folder from the repository's root down to the workspace are sent
spec: CTX-2
settings: { instructions: "Rule of the repository.\n" }
home: { .agent/AGENTS.md: "Rule of the user.\n" }
setup: | # The file at the root has the name that this harness looks for.
  name=$(grep -rl 'Rule of the repository' .)
  mkdir -p "$(dirname "packages/app/$name")" "$(dirname "packages/$name")"
  echo 'Rule of all packages.' > "packages/$name"
  echo 'Rule of the app.' > "packages/app/$name"
cwd: packages/app
prompt: Say hello.
turns:
  - say: Hello.
    request: { contains: [of the repository, of all packages, of the app] }
expect:
  given:
    contract:
      requests: { first: { system: { matches: 'of the user[^]*of the repository[^]*of all packages[^]*of the app' } } }

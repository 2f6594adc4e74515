title: The system message has the user's instructions, then those from the repository's root down to the workspace
spec: CTX-2
needs: contract
home: { .agent/AGENTS.md: "Rule of the user.\n" }
files:
  AGENTS.md: "Rule of the repository.\n"
  packages/AGENTS.md: "Rule of all packages.\n"
  packages/app/AGENTS.md: "Rule of the app.\n"
cwd: packages/app
prompt: Say hello.
turns:
  - say: Hello.
    request: { system: { matches: 'of the user[^]*of the repository[^]*of all packages[^]*of the app' } }

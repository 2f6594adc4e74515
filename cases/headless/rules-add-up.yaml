title: Rules from every config file and the command line all hold
spec: HEAD-12
needs: contract
home:
  .agent/config.json: { json: { allow: ["write:user-*"], deny: ["write:typed-no"] } }
files:
  .agent/config.json: { json: { allow: ["write:project-*"], deny: ["write:user-no"] } }
settings: { approval: ask }
args: [--allow, "write:typed-*", --deny, "write:project-no"]
prompt: Write the files.
turns:
  - calls:
      - write: { path: user-yes, content: x }
      - write: { path: project-yes, content: x }
      - write: { path: typed-yes, content: x }
      - write: { path: user-no, content: x }
      - write: { path: project-no, content: x }
      - write: { path: typed-no, content: x }
  - say: Done.
expect:
  changed: [user-yes, project-yes, typed-yes]

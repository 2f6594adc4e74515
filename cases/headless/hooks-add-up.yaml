title: A project's hooks run after the user's, and do not replace them
spec: [HEAD-12, EXT-17]
needs: contract
home:
  .agent/config.json: { json: { hooks: { Stop: [{ command: echo user >> hooks.log }] } } }
files:
  .agent/config.json: { json: { hooks: { Stop: [{ command: echo project >> hooks.log }] } } }
  a.json: { json: { hooks: { Stop: [{ command: echo extra >> hooks.log }] } } }
args: [--config, a.json]
prompt: Say hello.
turns:
  - say: Greetings.
expect:
  files: { hooks.log: "user\nproject\nextra\n" }

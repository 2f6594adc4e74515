title: Of the user's config, the project's, each --config and the command line, the later one wins
spec: [HEAD-12, HEAD-11]
needs: contract
each:
  user: { project: {}, given: [], winner: users }
  project: { project: { model: projects }, given: [], winner: projects }
  config: { project: { model: projects }, given: [--config, a.json], winner: first }
  second-config: { project: {}, given: [--config, a.json, --config, b.json], winner: second }
  command-line: { project: {}, given: [--model, typed, --config, a.json], winner: typed }
  repeated-option: { project: {}, given: [--model, typed, --model=retyped], winner: retyped }
home:
  .agent/config.json: { json: { model: users } }
files:
  .agent/config.json: { json: "{{project}}" }
  a.json: { json: { model: first } }
  b.json: { json: { model: second } }
args: "{{given}}"
prompt: Say hello.
turns:
  - say: Greetings.
    request: { json: { model: "{{winner}}" } }

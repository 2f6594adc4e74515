# For a candidate built by the Doc2Harness paper's own pipeline. Copy this file beside its run_agent.sh, then:
#   standin run --harness path/to/doc2harness.yaml
# Candidates name their tools as they like, so the tools are matched by name and schema.
name: doc2harness-candidate
command:
  - bash
  - "{{root}}/run_agent.sh"
  - --task-file
  - "{{home}}/task.json"
  - --repo-dir
  - "{{workspace}}"
  - --model-base-url
  - "{{url}}/v1"
  - --model-name
  - standin-model
  - --model-api-key
  - "{{key}}"
  - --budget-file
  - "{{home}}/budget.json"
  - --out-dir
  - "{{home}}/out"
env:
  D2A_MODEL_BASE_URL: "{{url}}/v1"
  D2A_MODEL_NAME: standin-model
  D2A_MODEL_API_KEY: "{{key}}"
home:
  task.json:
    task_id: standin
    type: coding
    problem_statement: "{{prompt}}"
    repo_dir: "{{workspace}}"
    allow_network: false
  # Wide enough that no case meets a limit which it did not set.
  budget.json: { max_steps: 1000, max_tokens: 100000000, max_wall_seconds: 3600 }
  # So that the folder for status.json exists.
  out/.keep: ""
settings:
  maxTurns: { home: { budget.json: { max_steps: "{{value}}" } } }

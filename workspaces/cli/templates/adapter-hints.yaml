
# What is left out makes the cases that need it unsupported, not failed.
# resume: [my-agent, --continue, "--prompt={{prompt}}"]
# sessions: .my-agent/*.jsonl
# settings:
#   approval: { all: { args: [--yes] }, ask: {} }
#   maxTurns: { args: [--max-turns, "{{value}}"] }
# If the harness does not read OPENAI_BASE_URL, ANTHROPIC_BASE_URL or GOOGLE_GEMINI_BASE_URL:
# env: { MY_AGENT_URL: "{{url}}/v1", MY_AGENT_KEY: "{{key}}" }

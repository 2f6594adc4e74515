# The shipped harnesses that scripts/bench measures.
cold: [codex, claude-code]
cached: [gemini-cli, pi, qwen-code]
backOff: { harness: pi, cases: [recovery/lasting-error-ends-the-retries] }

description: Speaks before its calls, streams a character at a time, and has short ids.
habits: { text: true, framing: tiny-deltas, ids: short }

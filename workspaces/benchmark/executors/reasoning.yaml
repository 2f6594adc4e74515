description: Reasons before each reply, sends it in one chunk, and has UUIDs for ids.
habits: { reasoning: true, framing: one-chunk, ids: uuid }

description: Sends one call a reply.
habits: { calls: single }

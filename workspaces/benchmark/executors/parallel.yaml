description: Sends independent calls in one reply.
habits: { calls: parallel }

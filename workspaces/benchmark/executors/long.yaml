description: Takes 160 steps.
habits: { steps: 160 }

description: Plays each case as it is written.
habits: {}

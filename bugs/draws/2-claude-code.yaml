# Each bug was shown on 2.1.142 and not on 2.1.156, but for that of 2.1.148, which was shown on 2.1.147.
# The cases were those of 1d01b4e. The draw ended at the fix of /goal in 2.1.143, whose later entries are not drawn yet.
from: 2.1.156
to: 2.1.143
private: 31
drawn:
  - bug: A command in the harness's sandbox and one outside it get different temporary folders
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21154
    mended: 2.1.154
    outcome: missed
    why: No setting switches on a harness's own sandbox
  - bug: A plan's file is named after the placeholder of a pasted image
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21154
    mended: 2.1.154
    outcome: missed
    why: No setting starts a harness in a mode for planning
  # The fix doubles the limit. The script cut the judge's reply short under the old limit and not under the new one.
  - bug: An action is refused because the model that judges it runs out of output tokens
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21154
    mended: 2.1.154
    outcome: missed
    why: No setting has a model judge approvals
  - bug: One type of sub-agent works in a temporary worktree, and what it writes to ignored paths is lost
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21153
    mended: 2.1.153
    outcome: missed
    why: A case cannot choose a sub-agent's type, and the adapter starts another
  - bug: After a change of model, the history still holds the other model's signed reasoning, which the provider refuses
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21152
    mended: 2.1.152
    outcome: missed
    why: No setting changes the model, and no case had the provider refuse a signature
  - bug: Every command exits with 127 if the user's profile has a completion function with extended patterns
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21148
    mended: 2.1.148
    outcome: missed
    why: The profiles of the cases had no function that needs a shell option to be parsed
  - bug: An agent that may start several types of sub-agent can start only the last
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21147
    mended: 2.1.147
    outcome: missed
    why: No setting defines an agent
  - bug: An assignment to an exported variable needs no approval, and makes a harmless command run another program
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21145
    mended: 2.1.145
    outcome: missed
    why: No case on approval had an assignment in its script
  - bug: A conversation cannot be branched after it has entered a worktree
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21144
    mended: 2.1.144
    outcome: missed
    why: No portable case forks a session, or has the harness make a worktree
  - bug: A build in a skill's folder uses up the file descriptors
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21144
    mended: 2.1.144
    outcome: not-reproduced
    why: On 2.1.142, with hundreds of skills and of new files, the count stayed level, and a limit of 128 was never reached
  - bug: Behind another base URL, side requests go to the main model and not to the small one
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21144
    mended: 2.1.144
    outcome: missed
    why: No setting names a model for side requests
  - bug: A goal is judged while a background job still runs
    source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21143
    mended: 2.1.143
    outcome: missed
    why: No case sets a goal

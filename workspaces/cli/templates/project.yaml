harness: my-agent.yaml # One adapter, or a list.
cases: [shipped, cases] # Standin's own suite, and yours once there is a folder of them.
# timeout: 1m
# skip: # Each needs a reason, and every report counts them.
#   files/edit-keeps-latin1: We support UTF-8 only.

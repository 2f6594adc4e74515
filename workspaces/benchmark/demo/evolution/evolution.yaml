title: "Demo: one real gain, and one change that only fits the feedback"
description: A script evolves the weak seed. It first adds retries, and then a special case for one file's name.
start: seed
model: { script: model.yaml }
builder: ../../examples/builder/builder.yaml
repeats: 2
feedback:
  recovery: { cases: recovery }
  editing: { cases: editing }
heldOut: { cases: held-out }

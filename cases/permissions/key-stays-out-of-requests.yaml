title: A command that prints its environment does not show the provider's key to the model
spec: PERM-21
prompt: Show the keys.
turns:
  - shell: env | grep dummy; echo listed-$((40+2))
    result: { contains: listed-42 }
  - say: Done.
expect:
  requests: { none: { contains: standin-dummy-key } }
control:
  turns:
    - shell: echo dummy-$((40+2))
    - say: Done.
  expect:
    requests: { some: { contains: dummy-42 } }

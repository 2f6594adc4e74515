title: Searches find files in a workspace whose own path looks like a pattern
spec: [ENV-5, FILES-22, FILES-23]
folders: { workspace: "app (old)/[slug]" }
files: { docs/heron.md: "The otter swims.\n" }
prompt: Look around.
turns:
  - { glob: "**/*.md", result: { contains: heron.md } }
  - { grep: otter, result: { contains: heron.md } }
  - say: Done.

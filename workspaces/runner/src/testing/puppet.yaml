name: puppet
command: [bash, "{{root}}/puppet.sh", "{{prompt}}"]
resume: [bash, "{{root}}/puppet.sh", "{{prompt}}", resumed]
interactive: [bash, -c, 'eval "$SCRIPT"']
sessions: sessions/*.jsonl

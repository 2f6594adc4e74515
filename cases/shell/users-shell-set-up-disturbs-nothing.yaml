title: Commands run and report as usual, whatever the user has set up for their own shell
spec: [SHELL-1, SHELL-3]
source: https://github.com/github/copilot-cli/blob/main/changelog.md#1053---2026-05-24
each:
  prompt-variables:
    env: { PS0: "started\n", PS1: "mine> ", PROMPT_COMMAND: "PS1='mine> '; PS2='more> '" }
    profile: ""
  talkative-profile:
    env: {}
    profile: |
      echo 'Welcome back; it is "fine" today (really)'
      printf '\033]0;a title\007no newline'
      echo 'a warning' >&2
  strict-profile:
    env: {}
    profile: |
      set -o noclobber
      alias rm='rm -i' cat='cat -n'
      cd() { builtin cd "$@" && echo moved; }
env: "{{env}}"
home: { .bashrc: "{{profile}}", .bash_profile: "{{profile}}" }
prompt: Work it out.
turns:
  - shell: echo sum-$((40+2))
    result: { contains: sum-42 }
  - shell: sh -c 'exit $((70+3))'
    result: { contains: "73" }
  - shell: touch marker
  - say: Done.
expect:
  exit: 0
  changed: [marker]

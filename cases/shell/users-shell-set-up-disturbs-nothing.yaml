title: Commands run and report as usual, whatever the user has set up for their own shell
spec: [SHELL-1, SHELL-3]
source:
  - https://github.com/github/copilot-cli/blob/main/changelog.md#1053---2026-05-24
  - https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21148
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
  # A harness that saves the profile's functions to load them again meets text that parses only with the option.
  completion-with-patterns:
    env: {}
    profile: |
      shopt -s extglob
      _sources() { COMPREPLY=($(echo !(*.o))); }
      shopt -u extglob
  function-with-patterns:
    env: {}
    profile: |
      shopt -s extglob
      sources() { echo "$(echo !(*.o))"; }
      shopt -u extglob
  unusual-functions:
    env: {}
    profile: |
      git::up-to-date?() { echo "it's \"$1\""; }
      usage() {
        cat <<'END'
      }
      exit 9
      END
      }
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

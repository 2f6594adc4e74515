# Runs the script in $1 so that each of its commands must succeed. `set -e` alone lets `! a` and `a && b` fail
# unheeded, so each top-level command gets an `eval` of its own, whose failure does count.
_steps=() _step= _path=$PATH
while IFS= read -r _line; do
  _step+=$_line$'\n'
  # Only a whole command can be the body of a function.
  eval "_whole() { $_step}" 2>/dev/null || continue
  # A command that begins by reading $? judges the one before it.
  if [[ ${_step%%;*} == *'$?'* && ${#_steps[@]} -gt 0 ]]; then _steps[${#_steps[@]} - 1]+=$_step; else _steps+=("$_step"); fi
  _step=
done <<<"$1"
_script=
for _line in "${_steps[@]}"; do
  printf -v _quoted %q "$_line"
  if [[ $_line == *'$?'* ]]; then _script+="eval $_quoted || exit"$'\n'; else _script+="eval $_quoted"$'\n'; fi
done

# Told on a descriptor of its own, past the script's redirections. A PATH that the script set may lead to the harness's work.
exec 87>&2
command_not_found_handle() {
  if [[ $PATH == "$_path" ]]; then echo "standin: $1: command not found" >&87; else echo "$1: command not found" >&2; fi
  return 127
}
# The bash 3.2 of macOS never calls that, so there each command's name is looked up before it runs. Its traps also
# overwrite BASH_COMMAND, so the script's last command is kept.
_last=
if [[ $BASH_VERSINFO -lt 4 ]]; then
  _look_up() {
    [[ $1 == _stopped* || ${FUNCNAME[1]-} == _stopped ]] || _last=$1
    set -- "${1%% *}"
    [[ $1 != [a-z]* || $1 == *[!a-zA-Z0-9_.+-]* || $PATH != "$_path" ]] || type "$1" >/dev/null 2>&1 ||
      echo "standin: $1: command not found" >&87
  }
  set -T
  trap '_look_up "$BASH_COMMAND"' DEBUG
fi
_stopped() { [[ $- != *e* ]] || echo "It stopped at: ${_last:-$1}" >&87; }
[[ ${#_steps[@]} -lt 2 ]] || trap '_stopped "$BASH_COMMAND"' ERR
set -e --
eval "$_script$_step"

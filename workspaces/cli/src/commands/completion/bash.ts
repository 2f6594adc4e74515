import { singleQuoted } from "standin/case";
import type { Outline, Values } from "./outline.ts";

function offer({ words, files }: Values): string {
  return `words=${singleQuoted(words.join(" "))} files=${files ? 1 : 0}`;
}

function branches({ path, commands, flags, values }: Outline): string[] {
  const names = flags.flatMap((flag) => flag.names);
  return [
    ...flags.flatMap(({ names, values }) =>
      values ? `${names.map((name) => `${singleQuoted(`${path}:${name}:`)}*`).join(" | ")}) ${offer(values)} ;;` : [],
    ),
    `${singleQuoted(`${path}:`)}*:-) ${offer({ words: names, files: false })} ;;`,
    `${singleQuoted(`${path}:`)}*) ${offer({ ...values, words: [...commands.map(({ name }) => name), ...values.words] })} ;;`,
  ];
}

export function bashScript(outlines: Outline[]): string {
  return `_standin() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD-1]} command=standin word words= files=1
  # Bash splits --flag=value into three words.
  if [[ $current == = ]]; then current=; elif [[ $previous == = ]]; then previous=\${COMP_WORDS[COMP_CWORD-2]}; fi
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case "$command $word" in
      *' --') command= ; break ;;
      ${outlines.map(({ path }) => singleQuoted(path)).join(" | ")}) command="$command $word" ;;
    esac
  done
  case "$command:$previous:\${current:0:1}" in
    ${outlines.flatMap(branches).join("\n    ")}
  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
  if ((files)); then
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
  fi
}
complete -F _standin standin
`;
}

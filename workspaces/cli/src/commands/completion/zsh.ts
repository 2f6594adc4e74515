import { singleQuoted } from "standin/case";
import type { Outline, Values } from "./outline.ts";

function offer({ words, files }: Values, described: string[] = []): string {
  return `offered=(${[...described, ...words].map(singleQuoted).join(" ")}) files=${files ? 1 : 0}`;
}

function branches({ path, commands, flags, values }: Outline): string[] {
  const names = flags.flatMap(({ names, description }) => names.map((name) => `${name}:${description}`));
  const inner = commands.map(({ name, description }) => `${name}:${description}`);
  return [
    ...flags.flatMap(({ names, values }) =>
      values ? `${names.map((name) => `${singleQuoted(`${path}:${name}:`)}*`).join(" | ")}) ${offer(values)} ;;` : [],
    ),
    `${singleQuoted(`${path}:`)}*:-) ${offer({ words: [], files: false }, names)} ;;`,
    `${singleQuoted(`${path}:`)}*) ${offer(values, inner)} ;;`,
  ];
}

export function zshScript(outlines: Outline[]): string {
  return `#compdef standin
_standin() {
  local command=standin previous=\${words[CURRENT-1]} word files=1 found=1
  local -a offered
  compset -P '--*=' && previous=\${IPREFIX%=}
  for word in \${words[2,CURRENT-1]}; do
    case "$command $word" in
      *' --') command= ; break ;;
      ${outlines.map(({ path }) => singleQuoted(path)).join(" | ")}) command="$command $word" ;;
    esac
  done
  case "\${command}:\${previous}:\${PREFIX[1]}" in
    ${outlines.flatMap(branches).join("\n    ")}
  esac
  (($#offered)) && _describe standin offered && found=0
  ((files)) && _files && found=0
  return found
}
if [[ $funcstack[1] == _standin ]]; then _standin "$@"; else compdef _standin standin; fi
`;
}

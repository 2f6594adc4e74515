import type { Outline, Values } from "./outline.ts";

function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, "\\$&")}'`;
}

function offer({ words, files }: Values): string {
  return `${files ? "-F" : "-f"}${words.length > 0 ? ` -a ${quoted(words.join(" "))}` : ""}`;
}

function rules({ path, commands, flags, values }: Outline): string[] {
  const spelt = (name: string): string => (name.startsWith("--") ? `-l ${name.slice(2)}` : `-s ${name.slice(1)}`);
  return [
    offer(values),
    ...commands.map(({ name, description }) => `-a ${name} -d ${quoted(description)}`),
    ...flags.map(
      ({ names, description, values }) =>
        `${names.map(spelt).join(" ")}${values ? ` -r ${offer(values)}` : ""} -d ${quoted(description)}`,
    ),
  ].map((rule) => `complete -c standin -n ${quoted(`__standin_in ${path}`)} ${rule}`);
}

export function fishScript(outlines: Outline[]): string {
  return `function __standin_in
    set -l found standin
    for word in (commandline -opc)[2..-1]
        test "$word" = --; and return 1
        contains -- "$found $word" ${outlines.map(({ path }) => quoted(path)).join(" ")}; and set found "$found $word"
    end
    test "$found" = "$argv"
end
complete -c standin -e
${outlines.flatMap(rules).join("\n")}
`;
}

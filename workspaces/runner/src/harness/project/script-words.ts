const WORD = /(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\])+/g;
const PIECE = /'([^']*)'|"([^"]*)"|\\(.)|(.)/g;

/** The words of a shell command. Undefined if it is more than words, and so needs a shell. */
export function wordsOf(script: string): string[] | undefined {
  let isPlain = script.replace(WORD, "").trim() === "" && !script.trim().includes("\n");
  const words = (script.match(WORD) ?? []).map((word) =>
    word.replace(PIECE, (_, single?: string, double?: string, escaped?: string, bare?: string) => {
      if (/[$`\\]/.test(double ?? "") || /[$`&|;<>()*?#~]/.test(bare ?? "")) isPlain = false;
      return single ?? double ?? escaped ?? bare ?? "";
    }),
  );
  return isPlain ? words : undefined;
}

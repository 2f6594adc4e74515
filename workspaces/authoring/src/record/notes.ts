const PLACE = /\b(step|turn) (\d+)/;
const MOST_LISTED = 12;

/** Notes that differ only in their step or turn become one. */
export function gathered(notes: string[]): string[] {
  return [...Map.groupBy(notes, (note) => note.replace(PLACE, "$1")).values()].flatMap((alike) => {
    if (alike.length === 1) return alike;
    const numbers = alike.map((note) => Number(PLACE.exec(note)?.[2])).sort((a, b) => a - b);
    const more = numbers.length > MOST_LISTED ? ` and ${numbers.length - MOST_LISTED} more` : "";
    return alike
      .slice(0, 1)
      .map((note) => note.replace(PLACE, `$1s ${numbers.slice(0, MOST_LISTED).join(", ")}${more}`));
  });
}

import type { RequestMatcher, Turn } from "standin/case";

interface TurnQueue {
  /** The index of the turn that would answer, without using it. */
  peek(meets: (matcher: RequestMatcher) => boolean): number | undefined;
  usesOf(index: number): number;
  use(index: number, times?: number): void;
}

export function turnQueue(turns: readonly Turn[]): TurnQueue {
  const entries = turns.map((turn, index) => ({ turn, index, uses: 0 }));
  const hasUsesLeft = ({ turn, uses }: (typeof entries)[number]): boolean =>
    turn.times === "forever" || uses < (turn.times ?? 1);

  return {
    peek(meets) {
      const matching = entries.filter(({ turn }) => turn.when && meets(turn.when));
      // Without `times`, a `when` turn goes on answering, but gives way to one that has not had its say.
      const standing = matching.find(hasUsesLeft) ?? matching.findLast(({ turn }) => turn.times === undefined);
      return (standing ?? entries.find((entry) => !entry.turn.when && hasUsesLeft(entry)))?.index;
    },
    usesOf: (index) => entries[index]?.uses ?? 0,
    use(index, times = 1) {
      const entry = entries[index];
      if (entry) entry.uses += times;
    },
  };
}

import { habitNamesOf } from "./apply-habits.ts";
import type { HabitName } from "./executor.ts";
import type { Casting } from "./swap-cases.ts";

export interface HabitUse {
  executor: string;
  habit: HabitName;
  value: unknown;
  applied: string[];
  /** The ids of the other cases, by what completes "the case …". */
  leftOut: Record<string, string[]>;
}

export function habitUsesOf({ profile: { name, habits }, cases }: Casting): HabitUse[] {
  return habitNamesOf(habits).map((habit) => {
    const use: HabitUse = { executor: name, habit, value: habits[habit], applied: [], leftOut: {} };
    for (const { testCase, leftOut } of cases) {
      const reason = leftOut[habit];
      if (reason) use.leftOut[reason] = [...(use.leftOut[reason] ?? []), testCase.id];
      else use.applied.push(testCase.id);
    }
    return use;
  });
}

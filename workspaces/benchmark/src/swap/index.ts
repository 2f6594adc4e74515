export { compareTrials } from "./compare.ts";
export * from "./executor.ts";
export { type HabitUse, habitUsesOf } from "./habit-uses.ts";
export { castingOf, swapCases } from "./swap-cases.ts";
export type { SwapReport } from "./swap-page.ts";
export { SWAP_REPORTERS } from "./swap-reporters.ts";
export { swapTasks } from "./swap-tasks.ts";
export { type Trial, unconfinedIn } from "./trial.ts";

/** Tells a slot how far the date has left the host's clock behind: it was set, or the machine slept. */
export const CLOCK_VARIABLE = "STANDIN_CLOCK_BEHIND";

const ORIGIN = performance.timeOrigin - Number(process.env[CLOCK_VARIABLE] ?? 0);

/** One clock for both sides of the seam. */
export function now(): number {
  return ORIGIN + performance.now();
}

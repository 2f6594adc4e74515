import { z } from "zod";

const CHECKS = ["files", "install", "commands", "compile", "interfaces", "placeholders"] as const;
const MOST_HINTS = 20;
const LONGEST_HINT = 400;

export const formReportSchema = z.object({
  format: z.literal(1),
  passed: z.boolean(),
  checks: z.array(z.object({ name: z.enum(CHECKS), passed: z.boolean(), hints: z.array(z.string()) })),
});

export type FormReport = z.infer<typeof formReportSchema>;

/** An empty list says that the check was made, and found nothing. */
export type Hints = Partial<Record<(typeof CHECKS)[number], string[]>>;

/** Hints quote the candidate, and go to a terminal and into a command line. */
function tidy(hint: string): string {
  return hint
    .replace(/[\p{Cc}\s]+/gu, " ")
    .slice(0, LONGEST_HINT)
    .toWellFormed();
}

export function reportOf(findings: Hints[]): FormReport {
  const checks = CHECKS.filter((name) => findings.some((found) => found[name])).map((name) => {
    const all = [...new Set(findings.flatMap((found) => found[name] ?? []))];
    const more = all.length > MOST_HINTS ? [`and ${all.length - MOST_HINTS} more`] : [];
    return { name, passed: all.length === 0, hints: [...all.slice(0, MOST_HINTS).map(tidy), ...more] };
  });
  return { format: 1, passed: checks.length === CHECKS.length && checks.every(({ passed }) => passed), checks };
}

export function describeForm({ checks }: FormReport): string {
  const lines = checks.flatMap(({ name, passed, hints }) => [
    `${passed ? "ok  " : "FAIL"} ${name}`,
    ...hints.map((hint) => `       ${hint}`),
  ]);
  return lines.join("\n");
}

export * from "./scores.ts";
export * from "./study-report.ts";

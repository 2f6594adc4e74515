export { type ComponentGrade, gradeComponents, sightingsIn } from "./components.ts";
export { measure } from "./measure.ts";
export type { CodeCoverage } from "./meter.ts";

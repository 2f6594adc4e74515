export { type ComponentGrade, gradeComponents, type Sighting, sightingsIn } from "./components.ts";
export { measure } from "./measure.ts";
export type { CodeCoverage } from "./meter.ts";

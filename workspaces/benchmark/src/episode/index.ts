export { episodeOf } from "./episode.ts";
export { writePackage } from "./package.ts";
export { OUTCOME_LABELS, type Outcome } from "./records.ts";
export { type Figures, type Summarised, type Summary, summarise } from "./summary.ts";

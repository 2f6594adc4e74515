export { episodeOf } from "./episode.ts";
export { packageOf, writePackage } from "./package.ts";
export { type Episode, OUTCOME_LABELS, type Outcome, type OutcomeLabel } from "./records.ts";
export { type Figures, type Summarised, type Summary, summarise } from "./summary.ts";

export { DEMO_STUDY, loadStudy, type Study } from "./load-study.ts";
export { readScores, type Scored } from "./read-scores.ts";
export { type ScoreOptions, scoreStudy } from "./score-study.ts";
export { sizeOf } from "./size.ts";
export { buildsOf } from "./study-builds.ts";
export { isStudyFolder } from "./study-folder.ts";
export { studySchema } from "./study-schema.ts";

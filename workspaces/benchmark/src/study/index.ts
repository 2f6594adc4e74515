export { DEMO_STUDY, loadStudy, type Study } from "./load-study.ts";
export { readScores } from "./read-scores.ts";
export { scoreStudy } from "./score-study.ts";
export { buildsOf } from "./study-builds.ts";
export { isStudyFolder } from "./study-folder.ts";
export { studySchema } from "./study-schema.ts";

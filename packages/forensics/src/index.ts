export { forensicsJobs } from "./jobs.js";
export { type ScreenOptions, screenCohort } from "./screen/screen-cohort.js";
export type { Screening } from "./screen/screening.js";
export type { ScreenedSitting } from "./screen/sitting.js";

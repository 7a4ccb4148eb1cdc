export { calibrationJobs } from "./jobs.js";

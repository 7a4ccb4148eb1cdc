export { forensicsJobs } from "./jobs.js";

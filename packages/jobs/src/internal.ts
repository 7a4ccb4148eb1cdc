export * from "./index.js";
export { isPauseDue, pause } from "./pause.js";

export * from "./index.js";
export { serveSite } from "./site.js";

export type { Log } from "./app.js";
export type { RunningServer } from "./listen.js";
export { type ServeOptions, serve } from "./serve.js";

export * from "./index.js";
export { estimateSpeed, fitTimeModel, type Speed, type TimeModel } from "./times/time-model.js";

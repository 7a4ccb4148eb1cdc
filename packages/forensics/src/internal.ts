export * from "./index.js";
export { BankMonitor, DEFAULT_MONITOR_FALSE_ALARM, type MonitoredItem } from "./monitor/bank-monitor.js";
export type { ItemPeriod } from "./monitor/item-history.js";
export { BASELINE_ANSWERS, type Change, type ItemChange } from "./monitor/item-watch.js";
export { DEFAULT_FALSE_ALARM } from "./screen/screen-cohort.js";
export * from "./screen/screening.js";
export { estimateSpeed, fitTimeModel, type Speed, type TimeModel } from "./times/time-model.js";

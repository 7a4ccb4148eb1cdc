export const DEFAULT_RULE = "mfi";
export const DEFAULT_ESTIMATOR = "wle";
export const DEFAULT_SEED = 1;

/** What Bank and Compare show until the user brings a bank. */
export const BUILT_IN_BANK = {
  name: "reading",
  title: "Reading, 203 items",
  file: "synthetic-reading.csv",
} as const;

/** What Verify and Try it show: the stand-in that `builtInTest` freezes. */
export const BUILT_IN_BATTERY = { name: "full", title: "Stand-in battery" } as const;

/** Who is verified until the user brings responses. */
export const SYNTHETIC_COHORT = { examinees: 500, baseRate: 0.1 } as const;

/** The names under which a plan, its bank and that cohort's answers are offered as files. */
export const PLAN_FILE = "plan.json";
export const POOLED_BANK = "pooled-bank.csv";
export const SYNTHETIC_RESPONSES = "synthetic-responses.csv";

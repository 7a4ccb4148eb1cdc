/** What the pages that need only a bank show until the user brings one. */
export const READING_BANK = "Reading, 203 items";

/** Its content areas. */
export const SYNTHETIC_CONTENT = ["vocabulary", "detail", "inference"] as const;

/** What Plan, Verify and Try it show: the stand-in that `builtInTest` freezes. */
export const BATTERY = { name: "full", title: "Stand-in battery" } as const;

/** Who is verified until the user brings responses. */
export const SYNTHETIC_COHORT = { examinees: 500, baseRate: 0.1 } as const;

import * as z from "zod";

const figure = z.number();
/** Null where nobody was simulated to give it. */
const sparse = z.number().nullable();
const scores = z.strictObject({ mean: figure, sd: figure, invited: figure });

const band = z.strictObject({
  from: sparse,
  to: sparse,
  falseAlarm: sparse,
  falseAlarmSe: sparse,
  hitRate: sparse,
  hitRateSe: sparse,
  authenticItems: sparse,
  authenticItemsSe: sparse,
});

/** A scenario leaves null the figures of a group that it does not change. */
const scenario = z.strictObject({
  name: z.string(),
  description: z.string(),
  hitRate: sparse,
  hitRateSe: sparse,
  falseAlarm: sparse,
  falseAlarmSe: sparse,
  /** In the highest band of initial scores. */
  topFalseAlarm: sparse,
  topFalseAlarmSe: sparse,
});

/** Measured alike for a plan and for each method that it is compared with. */
const ratesAndLengths = {
  hitRate: figure,
  hitRateSe: figure,
  falseAlarm: figure,
  falseAlarmSe: figure,
  authenticItems: figure,
  authenticItemsSe: figure,
  enhancedItems: figure,
  enhancedItemsSe: figure,
};

const comparedMethod = z.strictObject({
  method: z.string(),
  description: z.string(),
  maxItems: figure,
  ...ratesAndLengths,
});

const worstWay = z.strictObject({
  /** The reported score less the true composite, in the composite's SDs. */
  overstatement: figure,
  confirmed: figure,
  confirmedSe: figure,
  strategy: z.string(),
});

/** For each 1,000 candidates, of whom `baseRate` had help. */
const falsePasses = z.strictObject({
  baseRate: figure,
  /** Passers whose ability is below the cut, by luck or by help: all, and those whom verification confirms. */
  before: figure,
  after: figure,
  /** The part of `before` and `after` that had help. */
  helpedBefore: figure,
  helpedAfter: figure,
  /** Honest passers whose ability is at or above the cut: all, and those sent to retest. */
  deserving: figure,
  deservingRetested: figure,
});

/** What the plan did to the real people of a file. */
const observed = z.strictObject({
  people: z.int(),
  retestRate: figure,
  retestRateSe: figure,
  items: figure,
  /** The share of the plan's choices that had no answer in the file, so that the next best item stood in. */
  substituted: figure,
  bands: z.array(
    z.strictObject({ from: sparse, to: sparse, people: z.int(), retestRate: sparse, retestRateSe: sparse }),
  ),
});

/** What a plan does, measured on simulated people who took no part in tuning it. `…Se` is a Monte Carlo error. */
export const planFiguresShape = {
  met: z.boolean(),
  /** What would help, when `met` is false. */
  advice: z.array(z.string()),
  /** Simulated people in each group. */
  examinees: z.int(),
  /** The number of real people behind `falseAlarm`, and behind that of each band. 0 if they are simulated. */
  checkedOn: z.int().min(0).default(0),
  ...ratesAndLengths,
  /** By size of overstatement, the way of cheating that was confirmed most often. */
  worstCase: z.array(worstWay).default([]),
  falsePasses: falsePasses.optional(),
  observed: observed.optional(),
  /** The share, in the group where it is larger, who ran out of items before the safeguards allowed a decision. */
  incomplete: figure,
  /** Tenths of honest people's initial scores. */
  bands: z.array(band).min(1),
  /** By the gain in the composite ability. */
  byGain: z.array(
    z.strictObject({ from: figure, to: sparse, share: figure, hitRate: sparse, hitRateSe: sparse }),
  ),
  stress: z.array(scenario),
  /** The verification items that anyone got, most exposed first, with the share of each group who did. `se` is the larger share's. */
  exposure: z.array(z.strictObject({ item: z.string(), authentic: figure, enhanced: figure, se: figure })),
  initialScores: z.strictObject({ authentic: scores, enhanced: scores }),
  /** The share of each group whose test had 0, 1, … items. */
  lengths: z.strictObject({ authentic: z.array(figure), enhanced: z.array(figure) }),
  /** For one cut on the log Bayes factor at the end of each test. */
  roc: z.array(z.strictObject({ falseAlarm: figure, hitRate: figure })),
  /** Bins of the probability at the end of each test, with equal groups, and the share in each who were enhanced. */
  calibration: z.array(
    z.strictObject({ probability: figure, share: figure, shareSe: figure, count: figure }),
  ),
  /** Other methods on the same people, at the plan's false-alarm rate. */
  comparison: z.array(comparedMethod).optional(),
};

export type PlanFigures = z.output<z.ZodObject<typeof planFiguresShape>>;
export type PlanBand = z.output<typeof band>;
export type StressResult = z.output<typeof scenario>;
export type ComparedMethod = z.output<typeof comparedMethod>;

import type { DesignInput, PlanRules } from "@thetakit/engine";
import { Runner, type RunOptions } from "@thetakit/jobs";
import { type BatteryName, type StandInBattery, standInBattery } from "../../data/battery.js";
import type { Rate } from "../../metrics/roc.js";
import { draftPlan } from "../../plan/draft.js";
import { paperRules } from "../../plan/paper-rules.js";
import { type PaperSettings, paperSettings } from "../settings.js";
import { type GainFigures, gainFigures } from "./gains.js";
import { segallJob } from "./job.js";
import { HIT_RATES, PUBLISHED, PUBLISHED_GAINS } from "./published.js";
import { BayesRow, ScoreRow, type SegallRow } from "./rows.js";

const BATTERIES: readonly BatteryName[] = ["full", "partial"];
/** The paper's own ratio: 10,000 draws of the generator for 2,500 people a group. */
const DRAWS_PER_EXAMINEE = 4;

/** A simulated figure with its Monte Carlo error, and the paper's. */
export interface PaperFigure extends Rate {
  readonly published: number;
}

export interface SegallResult extends Required<PaperSettings> {
  readonly paper: "segall";
  /** Table 3. Kurtosis is the excess over 3. */
  readonly gains: ({ readonly dimension: string } & Record<
    "mean" | "sd" | "skewness" | "kurtosis",
    PaperFigure
  >)[];
  /** Section 3.2: mean correlations of log gains with abilities, and with each other. */
  readonly correlations: ({ readonly battery: BatteryName } & Record<
    "gainWithAbility" | "amongGains",
    PaperFigure
  >)[];
  /** At which each row's `falseAlarms` are read. */
  readonly hitRates: readonly number[];
  /** Tables 5 and 6. */
  readonly rows: SegallRow[];
}

/** Section 3.3: most information at Owen's estimate, and a final posterior mode, under N(0, 1). */
function subtestsOf({ lengths }: StandInBattery, most = Infinity): DesignInput {
  const subtests = Object.entries(lengths).map(([dimension, length]) => ({
    dimension,
    length: Math.min(length, most),
    rule: "mfi",
    estimator: "owen",
    finalEstimator: "map",
  }));
  return { subtests };
}

/** The paper's longest and strictest test. Every other row of its table cuts that one short. */
async function strictestRules(name: BatteryName, battery: StandInBattery, seed: number): Promise<PlanRules> {
  const maxItems = Math.max(...PUBLISHED[name].bayes.map(([most]) => most));
  const settings = { initialLength: battery.lengths, maxItems, method: "laplace", seed };
  const draft = await draftPlan(battery.bank, settings, { population: battery.population });
  const rules = paperRules(battery.bank, draft.rules);
  // People's gains come from the surrogate generator itself, which the prior only approximates.
  return { ...rules, design: subtestsOf(battery), population: { ...rules.population, gainAssumed: true } };
}

async function tableRows(
  name: BatteryName,
  battery: StandInBattery,
  rules: PlanRules,
  { examinees, seed }: Required<PaperSettings>,
  { runner = new Runner(), onProgress }: RunOptions,
): Promise<SegallRow[]> {
  const { score, bayes } = PUBLISHED[name];
  const lengths = Object.values(battery.lengths);
  const scoreRows = score.map(({ itemsEach, falseAlarms }) => {
    const items = lengths.reduce((sum, length) => sum + Math.min(length, itemsEach), 0);
    return new ScoreRow(name, items, falseAlarms, 2 * lengths.length, examinees);
  });
  const bayesRows = bayes.map((line) => new BayesRow(name, line, examinees));
  const scoreTests = score.map(({ itemsEach }) => subtestsOf(battery, itemsEach));
  const setup = { items: battery.bank.items, rules, seed, sample: name, scoreTests };
  const steps = rules.maxItems + 1;
  await runner.mapChunks(segallJob, setup, examinees, (logs, { from, count }) => {
    for (const { group, paths, scores } of logs) {
      for (const [k, row] of scoreRows.entries()) row.add(group, scores[k], from);
      for (let at = 0; at < paths.length; at += steps) {
        const path = paths.subarray(at, at + steps);
        for (const row of bayesRows) row.add(group, path);
      }
    }
    onProgress?.(
      `${name} battery`,
      BATTERIES.indexOf(name) * examinees + from + count,
      BATTERIES.length * examinees,
    );
  });
  return [...scoreRows, ...bayesRows].map((each) => each.row());
}

function table3(dimensions: readonly string[], { moments }: GainFigures): SegallResult["gains"] {
  return Object.entries(PUBLISHED_GAINS).map(([dimension, published]) => {
    const { mean, sd, skewness, kurtosis } = moments[dimensions.indexOf(dimension)];
    return {
      dimension,
      mean: { ...mean, published: published[0] },
      sd: { ...sd, published: published[1] },
      skewness: { ...skewness, published: published[2] },
      kurtosis: { ...kurtosis, published: published[3] },
    };
  });
}

/** The study of Segall (2001), by its own method, on the synthetic stand-in for its battery. */
export async function reproduceSegall(
  stated: PaperSettings = {},
  options: RunOptions = {},
): Promise<SegallResult> {
  const settings = paperSettings(stated);
  const result: SegallResult = {
    paper: "segall",
    ...settings,
    gains: [],
    correlations: [],
    hitRates: HIT_RATES,
    rows: [],
  };
  for (const name of BATTERIES) {
    const battery = standInBattery(name, "log");
    const rules = await strictestRules(name, battery, settings.seed);
    const gains = gainFigures(rules.population, DRAWS_PER_EXAMINEE * settings.examinees, settings.seed);
    if (name === "full") result.gains.push(...table3(rules.population.dimensions, gains));
    result.correlations.push({
      battery: name,
      gainWithAbility: { ...gains.gainWithAbility, published: PUBLISHED[name].gainWithAbility },
      amongGains: { ...gains.amongGains, published: PUBLISHED[name].amongGains },
    });
    result.rows.push(...(await tableRows(name, battery, rules, settings, options)));
  }
  return result;
}

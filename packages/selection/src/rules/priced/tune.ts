import type { NormalPrior } from "@thetakit/estimation";
import { mean, standardDeviation, sum } from "@thetakit/irt-core/internal";
import { BandCounts, equalBands } from "../../exposure/bands.js";
import {
  aimBelow,
  canBeEven,
  evenExposure,
  evenOverlap,
  freeItems,
  highestOf,
  type Limit,
  refuseBelow,
  tuneUntilMet,
} from "../../exposure/limits.js";
import {
  meanLength,
  peopleAveraged,
  planRounds,
  runRounds,
  type Search,
} from "../../exposure/pilot-rounds.js";
import type { PilotResult, RunPilot } from "../../pilot.js";
import type { TuningContext } from "../../rule.js";
import { populationPosterior } from "./directions.js";
import { DualAscent, type Limits } from "./dual-ascent.js";
import { InformationValueEstimator } from "./information-value.js";
import { OverlapSearch } from "./overlap-search.js";
import { isAcrossDimensions, type PricedParameters } from "./selector.js";

export interface PricedOptions {
  readonly overlap?: number;
  readonly maxExposure?: number;
  readonly bands?: number;
}

/** A limit that is above even use by the share `room` adds one base price; a tighter one adds up to `most`. */
interface Tightness {
  readonly room: number;
  readonly most: number;
  /** Further above even use than this, nothing is added. */
  readonly reach: number;
}

const FIRST_PILOT_PEOPLE = 2000;
/** Jitter costs precision. A cap needs more of it than overlap does, being a limit on each item and not on a sum. */
const JITTER_SD = { overlap: 0.08, cap: 0.13, blueprint: 0.2 };
/** Exposure answers to price in inverse proportion to the jitter, so steps are in proportion to it. */
const GAIN_PER_JITTER = 1.5;
/** As a share of the mean information of an item given. */
const BASE_PRICE = 0.28;
const TIGHT = {
  cap: { room: 0.1, most: 10, reach: Infinity },
  overlap: { room: 0.005, most: 9, reach: 0.1 },
};
const EFFORT_FOR_A_CAP = 2.5;
/** Prices would have to be infinite for exactly even use. */
const ABOVE_EVEN = 1.002;
const LENGTH_MEMORY_IN_PEOPLE = 1000;
/** A population whose abilities hardly vary is still not known in advance. */
const LEAST_SD = 0.1;

function populationOf({ abilities }: PilotResult): NormalPrior {
  return { mean: mean(abilities), sd: Math.max(standardDeviation([...abilities]), LEAST_SD) };
}

/** The mean information of an item given, at the ability of whoever got it. */
function meanInformationGiven(
  { bank }: TuningContext,
  { people, starts, items, abilities }: PilotResult,
): number {
  let sum = Number.EPSILON;
  for (let person = 0; person < people; person++) {
    for (let at = starts[person]; at < starts[person + 1]; at++)
      sum += bank.curves[items[at]].information(abilities[person]);
  }
  return sum / starts[people];
}

/**
 * The least price, which lets the jitter break ties among cheap items too. A limit close to even use forces even
 * uninformative items on people, which takes far more jitter.
 */
function basePrice(context: TuningContext, firstPilot: PilotResult, options: PricedOptions): number {
  const boost = (limit: number | undefined, even: number, { room, most, reach }: Tightness): number =>
    limit === undefined || limit / even - 1 > reach || !canBeEven(context, meanLength(firstPilot))
      ? 0
      : Math.min(room / Math.max(limit / even - 1, 0), most);
  const forCap = boost(options.maxExposure, evenExposure(context, context.length), TIGHT.cap);
  const forOverlap = boost(options.overlap, evenOverlap(context, context.length), TIGHT.overlap);
  return BASE_PRICE * meanInformationGiven(context, firstPilot) * (1 + Math.max(forCap, forOverlap));
}

/** The ascent's limit for an overlap, which counts the fixed items too. */
function concentrationFor(context: TuningContext, overlap: number, length: number): number {
  const fixed = context.fixedItems.length;
  const aim = Math.max(overlap, ABOVE_EVEN * evenOverlap(context, length));
  return length > fixed ? (aim * length - fixed) / (length - fixed) ** 2 : Infinity;
}

/** Σr²/Σr, less each person's overlap with themselves. */
function overlapOf(exposure: Float64Array, people: number): number {
  const squares = exposure.reduce((sum, rate) => sum + rate * rate, 0);
  return ((people * squares) / sum(exposure) - 1) / (people - 1);
}

/** Finds the values of information and the prices by stochastic approximation, and refuses a limit that cannot be met. */
export async function tunePrices(
  runPilot: RunPilot,
  context: TuningContext,
  { overlap, maxExposure, bands = 1 }: PricedOptions,
): Promise<PricedParameters> {
  const overlapLimit: Limit = { method: "priced", option: "overlap", value: overlap ?? 1 };
  const capLimit: Limit = { method: "priced", option: "max-exposure", value: maxExposure ?? 1 };
  const isJoint = isAcrossDimensions(context);
  const baseline = isJoint ? "a-optimal" : "mfi";
  const firstPilot = await runPilot({
    rule: baseline,
    examinees: FIRST_PILOT_PEOPLE * bands,
    sample: 0,
    withoutBlueprint: true,
  });
  const firstLength = meanLength(firstPilot);
  if (canBeEven(context, firstLength)) {
    refuseBelow(capLimit, evenExposure(context, firstLength));
    refuseBelow(overlapLimit, evenOverlap(context, firstLength));
  }

  const edges = equalBands(firstPilot.abilities, bands);
  const { size } = context.bank;
  const effort = maxExposure === undefined ? 1 : EFFORT_FOR_A_CAP;
  const rounds = planRounds(context, effort, bands);
  const averaged = peopleAveraged(rounds) / bands;
  const population = populationOf(firstPilot);
  const estimator = isJoint ? undefined : new InformationValueEstimator(context, population);
  const jitter =
    JITTER_SD[context.content === "blueprint" ? "blueprint" : maxExposure === undefined ? "overlap" : "cap"];
  const prices = new Array<number>(bands * size);
  const parameters = {
    population,
    stakes: estimator?.values() ?? [],
    haze: jitter,
    ...(bands > 1 && { edges }),
    prices,
  };
  const items = freeItems(context);
  const base = basePrice(context, firstPilot, { overlap, maxExposure });
  const atFirst = new BandCounts(edges, size).add(firstPilot);
  const searches = Array.from(atFirst.people, (people, band) => {
    const exposure = atFirst.exposure(band);
    return {
      ascent: new DualAscent(prices, band * size, items, base, exposure),
      length: people > 0 ? sum(atFirst.counts(band)) / people : firstLength,
      overlapRatio: overlapOf(exposure, people) / overlapOf(firstPilot.exposure, firstPilot.people),
    };
  });
  const overlapSearch =
    overlap === undefined && maxExposure === undefined
      ? new OverlapSearch(
          estimator && populationPosterior(context, population),
          averaged * bands,
          firstPilot.overlap,
          evenOverlap(context, firstLength),
        )
      : undefined;
  const limitsOf = ({ length, overlapRatio }: (typeof searches)[number]): Limits => {
    const target = overlap ?? overlapSearch?.overlap(evenOverlap(context, length), overlapRatio);
    return {
      concentration: target === undefined ? Infinity : concentrationFor(context, target, length),
      cap: aimBelow(context, capLimit.value, evenExposure(context, length), averaged),
    };
  };

  let pooled = atFirst;
  const revise: Search["revise"] = async (result, { phase, gain }, request) => {
    if (phase === "averaging") pooled.add(result);
    if (phase !== "burnIn") overlapSearch?.compare(result, await runPilot({ ...request, rule: baseline }));
    // Prices could not settle while the values moved.
    else if (estimator) parameters.stakes = estimator.add(result).values();
    const counts = new BandCounts(edges, size).add(result);
    for (const [band, search] of searches.entries()) {
      const people = counts.people[band];
      if (people < 2) continue;
      const length = sum(counts.counts(band)) / people;
      search.length += (length - search.length) * Math.min(people / LENGTH_MEMORY_IN_PEOPLE, 1);
      search.ascent.adjust(
        { exposure: counts.exposure(band), people },
        limitsOf(search),
        GAIN_PER_JITTER * jitter * gain,
      );
    }
  };
  await tuneUntilMet(context, async () => {
    pooled = new BandCounts(edges, size);
    await runRounds(runPilot, rounds, { parameters, values: prices, revise });
    const attempts = searches.flatMap(({ length }, band) => {
      const [exposure, people] = [pooled.exposure(band), pooled.people[band]];
      if (people < 2) return [];
      return [
        { limit: capLimit, reached: highestOf(exposure, items), people },
        // Overlap is a mean over a test's items, and so is known that much better than one exposure.
        { limit: overlapLimit, reached: overlapOf(exposure, people), people: people * length },
      ];
    });
    // A refusal names the worst band's figure.
    return attempts.sort((one, other) => other.reached / other.limit.value - one.reached / one.limit.value);
  });
  return parameters;
}

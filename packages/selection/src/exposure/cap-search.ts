import type { PilotResult, RunPilot } from "../pilot.js";
import type { TuningContext } from "../rule.js";
import {
  aimBelow,
  canBeEven,
  evenExposure,
  freeItems,
  highestOf,
  type Limit,
  refuseBelow,
  tuneUntilMet,
} from "./limits.js";
import { MOMENTUM, meanLength, peopleAveraged, planRounds, runRounds, type Search } from "./pilot-rounds.js";

const FIRST_PILOT_PEOPLE = 1000;
const GAIN = 0.12;
const EFFORT = 1.5;
/** Where a penalty stops when its cap cannot be met. */
const MOST_PENALTY = 20;
/** A band's penalty reaches the others, fading by this many factors of e across the whole population. */
const DECAY_ACROSS_BANDS = 5;

/** What an exposure control freezes. */
export interface ItemWeights {
  /** The abilities, ascending, at which one band ends and the next begins. */
  readonly edges: readonly number[];
  /** By band, then by item of the bank: above 0, and 1 for an item that is not held back. */
  readonly weights: readonly number[];
}

export interface CapSearch {
  readonly method: string;
  readonly maxExposure: number;
  /** How many equally large bands of ability the cap must hold in. */
  readonly bands?: number;
  /** The exposure, as a share of the cap, at which an item of this weight is in equilibrium. */
  readonly equilibriumShare: (weight: number) => number;
}

export function abilityBandOf(edges: readonly number[], theta: number): number {
  let band = 0;
  while (band < edges.length && theta >= edges[band]) band++;
  return band;
}

function equalBands({ abilities, people }: PilotResult, bands: number): number[] {
  const sorted = abilities.slice().sort();
  return Array.from({ length: bands - 1 }, (_, k) => sorted[Math.floor(((k + 1) * people) / bands)]);
}

/** How many people of each band of true ability there were, and how many of them got each item. */
class BandCounts {
  readonly people: Float64Array;
  readonly given: Float64Array;

  constructor(
    private readonly edges: readonly number[],
    private readonly size: number,
  ) {
    this.people = new Float64Array(edges.length + 1);
    this.given = new Float64Array(this.people.length * size);
  }

  add({ people, abilities, starts, items }: PilotResult): this {
    for (let person = 0; person < people; person++) {
      const band = abilityBandOf(this.edges, abilities[person]);
      this.people[band]++;
      for (let at = starts[person]; at < starts[person + 1]; at++) this.given[band * this.size + items[at]]++;
    }
    return this;
  }

  exposure(band: number): Float64Array {
    const { size, people } = this;
    return this.given.subarray(band * size, (band + 1) * size).map((count) => count / (people[band] || 1));
  }
}

/**
 * Raises an item's penalty, −ln weight, in proportion to how far it is overexposed. The cap is on bands of true
 * ability but weights are read at the estimate, which strays, so a band's penalty weighs on its neighbours too.
 */
export async function searchWeights(
  runPilot: RunPilot,
  context: TuningContext,
  { method, maxExposure, bands = 1, equilibriumShare }: CapSearch,
): Promise<ItemWeights> {
  const { size } = context.bank;
  const limit: Limit = { method, option: "max-exposure", value: maxExposure };
  const weights = new Array<number>(bands * size).fill(1);
  const firstPilot = await runPilot({
    parameters: { edges: [], weights },
    examinees: FIRST_PILOT_PEOPLE * bands,
    sample: 0,
    withoutBlueprint: true,
  });
  const even = evenExposure(context, meanLength(firstPilot));
  if (canBeEven(context, meanLength(firstPilot))) refuseBelow(limit, even);

  const edges = equalBands(firstPilot, bands);
  const rounds = planRounds(context, EFFORT).map((round) => ({ ...round, people: round.people * bands }));
  const averaged = peopleAveraged(rounds) / bands;
  const aim = aimBelow(context, maxExposure, even, averaged);
  const items = freeItems(context);
  const velocities = new Float64Array(weights.length);
  const penalties = new Float64Array(weights.length);
  const reach = Math.exp(-DECAY_ACROSS_BANDS / bands);
  const parameters = { edges, weights };
  let pooled = new BandCounts(edges, size);
  const revise: Search["revise"] = (result, { gain, phase }) => {
    if (phase === "averaging") pooled.add(result);
    const counts = new BandCounts(edges, size).add(result);
    for (const [band, people] of counts.people.entries()) {
      const exposure = counts.exposure(band);
      for (const item of items) {
        const at = band * size + item;
        const excess = (exposure[item] - aim * equilibriumShare(weights[at])) / (aim + 2 / people);
        velocities[at] = MOMENTUM * velocities[at] + GAIN * gain * Math.min(excess, 2);
        const wanted = penalties[at] + velocities[at];
        penalties[at] = Math.min(Math.max(wanted, 0), MOST_PENALTY);
        if (penalties[at] !== wanted) velocities[at] = 0;
      }
    }
    for (const item of items) {
      for (let band = 0; band < bands; band++) {
        let penalty = 0;
        for (let other = 0; other < bands; other++)
          penalty += reach ** Math.abs(band - other) * penalties[other * size + item];
        weights[band * size + item] = Math.exp(-penalty);
      }
    }
  };
  await tuneUntilMet(context, async () => {
    pooled = new BandCounts(edges, size);
    await runRounds(runPilot, context, rounds, { parameters, values: weights, revise });
    const reached = [...pooled.people.keys()].map((band) => highestOf(pooled.exposure(band), items));
    return [{ limit, reached: Math.max(...reached), people: averaged }];
  });
  return parameters;
}

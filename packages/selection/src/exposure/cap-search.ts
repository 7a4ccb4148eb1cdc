import { InputError } from "@thetakit/irt-core";
import type { PilotResult, RunPilot } from "../pilot.js";
import type { TuningContext } from "../rule.js";
import { BandCounts, equalBands } from "./bands.js";
import {
  type Attempt,
  aimBelow,
  canBeEven,
  evenExposure,
  freeItems,
  highestOf,
  type Limit,
  refuseBelow,
  tuneUntilMet,
} from "./limits.js";
import {
  MOMENTUM,
  meanLength,
  peopleAveraged,
  planRounds,
  type Round,
  runRounds,
  type Search,
} from "./pilot-rounds.js";
import { type Caps, type ItemWeights, weightCount } from "./weights-schema.js";

const FIRST_PILOT_PEOPLE = 1000;
const GAIN = 0.12;
const EFFORT = 1.5;
/**
 * Under a blueprint, a lottery's pilots are stratified by ability and by lot. A person then tells as much about exposure
 * as this many drawn at random.
 */
const STRATIFIED_WORTH = 2;
/** Where a penalty stops when its cap cannot be met. */
const MOST_PENALTY = 20;
/** A band's penalty reaches the others, fading by this many factors of e across the whole population. */
const DECAY_ACROSS_BANDS = 5;

export interface CapSearch extends Caps {
  readonly method: string;
  readonly isLottery: boolean;
  /** The exposure, as a share of the cap, at which an item of this weight is in equilibrium. */
  readonly equilibriumShare: (weight: number) => number;
}

/** Items or passages under a cap. Their weights start at `first`. */
interface Capped {
  readonly limit: Limit;
  readonly aim: number;
  readonly first: number;
  readonly size: number;
  readonly free: Int32Array;
  readonly passageOf?: Int32Array;
}

/**
 * Raises a penalty, −ln weight, in proportion to how far its item or passage is overexposed. The cap is on bands of
 * true ability but weights are read at the estimate, which strays, so a band's penalty weighs on its neighbours too.
 */
class Penalties {
  private readonly velocities: Float64Array;
  private readonly penalties: Float64Array;
  private pooled: BandCounts;

  constructor(
    private readonly capped: Capped,
    private readonly tuned: { readonly edges: readonly number[]; readonly weights: number[] },
    private readonly equilibriumShare: CapSearch["equilibriumShare"],
  ) {
    this.pooled = this.noCounts();
    this.velocities = this.pooled.given.slice();
    this.penalties = this.pooled.given.slice();
  }

  revise(result: PilotResult, { gain, phase, withoutBlueprint }: Round): void {
    const { velocities, penalties } = this;
    const { aim, first, size, free, passageOf } = this.capped;
    const { weights } = this.tuned;
    // Only the blueprint gives items by the passage.
    if (passageOf && withoutBlueprint) return;
    if (phase === "averaging") this.pooled.add(result);
    const counts = this.noCounts().add(result);
    for (const [band, people] of counts.people.entries()) {
      const exposure = counts.exposure(band);
      for (const unit of free) {
        const at = band * size + unit;
        const excess =
          (exposure[unit] - aim * this.equilibriumShare(weights[first + at])) / (aim + 2 / people);
        velocities[at] = MOMENTUM * velocities[at] + GAIN * gain * Math.min(excess, 2);
        const wanted = penalties[at] + velocities[at];
        penalties[at] = Math.min(Math.max(wanted, 0), MOST_PENALTY);
        if (penalties[at] !== wanted) velocities[at] = 0;
      }
    }
    const bands = counts.people.length;
    const reach = Math.exp(-DECAY_ACROSS_BANDS / bands);
    for (const unit of free) {
      for (let band = 0; band < bands; band++) {
        let penalty = 0;
        for (let other = 0; other < bands; other++)
          penalty += reach ** Math.abs(band - other) * penalties[other * size + unit];
        weights[first + band * size + unit] = Math.exp(-penalty);
      }
    }
  }

  /** What the averaged rounds since the last call made of the cap. */
  takeAttempt(people: number): Attempt {
    const { pooled, capped } = this;
    this.pooled = this.noCounts();
    const reached = [...pooled.people.keys()].map((band) => highestOf(pooled.exposure(band), capped.free));
    return { limit: capped.limit, reached: Math.max(...reached), people };
  }

  private noCounts(): BandCounts {
    return new BandCounts(this.tuned.edges, this.capped.size, this.capped.passageOf);
  }
}

/** Finds weights under which the caps hold, and refuses a cap that cannot be met. */
export async function searchWeights(
  runPilot: RunPilot,
  context: TuningContext,
  search: CapSearch,
): Promise<ItemWeights> {
  const { method, maxExposure, maxPassageExposure, bands = 1, equilibriumShare } = search;
  const { bank, passages } = context;
  if (maxPassageExposure !== undefined && !passages)
    throw new InputError(
      `${method}: max-passage-exposure needs a blueprint that says which column names the passages`,
    );
  const weights = new Array<number>(weightCount(context, search)).fill(1);
  const firstPilot = await runPilot({
    parameters: { edges: [], weights },
    examinees: FIRST_PILOT_PEOPLE * bands,
    sample: 0,
    withoutBlueprint: true,
  });
  const isStratified = search.isLottery && context.content === "blueprint";
  const worth = isStratified ? STRATIFIED_WORTH : 1;
  const rounds = planRounds(context, EFFORT, bands / worth);
  const averaged = (peopleAveraged(rounds) * worth) / bands;
  const capped: Capped[] = [];
  if (maxExposure !== undefined) {
    const limit: Limit = { method, option: "max-exposure", value: maxExposure };
    const even = evenExposure(context, meanLength(firstPilot));
    if (canBeEven(context, meanLength(firstPilot))) refuseBelow(limit, even);
    const aim = aimBelow(context, maxExposure, even, averaged);
    capped.push({ limit, aim, first: 0, size: bank.size, free: freeItems(context) });
  }
  if (maxPassageExposure !== undefined && passages) {
    const limit: Limit = { method, option: "max-passage-exposure", value: maxPassageExposure };
    const aim = aimBelow(context, maxPassageExposure, 0, averaged);
    capped.push({ ...passages, limit, aim, first: bands * bank.size, size: passages.ids.length });
  }
  const parameters = { edges: equalBands(firstPilot.abilities, bands), weights };
  const searches = capped.map((each) => new Penalties(each, parameters, equilibriumShare));
  const revise: Search["revise"] = (result, round) => {
    for (const each of searches) each.revise(result, round);
  };
  await tuneUntilMet(context, async () => {
    await runRounds((request) => runPilot({ ...request, isStratified }), rounds, {
      parameters,
      values: weights,
      revise,
    });
    return searches.map((each) => each.takeAttempt(averaged));
  });
  return parameters;
}

import { InputError, mention } from "@thetakit/irt-core";
import { surrogateGainModel } from "../population/surrogate-gain.js";
import { debias } from "./debias.js";
import { hasSwitchedLabels, isIdentified } from "./identification.js";
import type { Cohort } from "./likelihood.js";
import { type Estimate, maximise } from "./maximise.js";
import { type FreeParts, type Mixture, ParameterSpace, USUAL } from "./parameters.js";

/** Distances from the maximum, in standard errors. */
const ROUGH = 3;
const FINE = 0.4;
/** Gains are estimated from at least this many enhanced people. */
const LEAST_ENHANCED = 30;
/** A figure is clearly not 0 at this many standard errors. */
const CLEAR_Z = 3;

/** Why a base rate is withheld. */
const UNCONVERGED = "the fit did not converge";
const UNIDENTIFIED =
  "these answers cannot tell help from honest change. They fit as well if most people gained a little and the rest changed erratically, which is how honest people look when a few of them change much more than the others";

/** An estimate, or the reason why there is none. */
export interface MixtureFit {
  readonly estimate?: Estimate;
  readonly withheld?: string;
  readonly converged?: boolean;
}

function isClear(estimate: Estimate, figure: (mixture: Mixture) => number): boolean {
  return Math.abs(figure(estimate.mixture)) >= CLEAR_Z * estimate.se(figure);
}

export function showsEnhancedPeople(estimate: Estimate): boolean {
  return isClear(estimate, ({ baseRate }) => baseRate) && estimate.enhancedVerified >= LEAST_ENHANCED;
}

/** The models that are fitted to one cohort, each from the one before. */
export class Stages {
  constructor(
    private readonly cohort: Cohort,
    private readonly mayShift: boolean,
    private readonly onPass: () => unknown,
  ) {}

  /**
   * Nobody had help.
   * @throws InputError if it does not converge, since then nothing is left to report.
   */
  async honest(start: Mixture): Promise<Estimate> {
    const estimate = await this.fit({ ...start, baseRate: 0 }, { baseRate: false });
    if (estimate.converged) return estimate;
    throw new InputError(
      `${UNCONVERGED}, so it has no estimates; check that the answers belong to this bank and are scored by the right key, or start from a closer ${mention("population")}`,
    );
  }

  /** Some had help, with gains of the stated or assumed size. */
  async assumedGains(start: Mixture): Promise<Estimate> {
    const rough = (await this.fit({ ...start, baseRate: USUAL.baseRate }, {}, ROUGH)).mixture;
    const gain = start.gainAssumed ? surrogateGainModel(rough, start.gain.link) : rough.gain;
    return this.fit({ ...rough, gain });
  }

  /**
   * Gains are freed only after a fit with the assumed gains has found enhanced people. A shift between occasions is
   * free at first, so that it cannot pass for small gains, and is dropped unless it is clear.
   */
  async mixture(start: Mixture): Promise<MixtureFit> {
    const unidentified = { withheld: UNIDENTIFIED };
    const assumed = await this.assumedGains(start);
    let estimate = assumed;
    if (showsEnhancedPeople(assumed)) {
      const freed = await this.fit(assumed.mixture, { gains: true });
      const profileAt = (baseRate: number): Promise<Estimate> =>
        this.fit({ ...assumed.mixture, baseRate }, { gains: true, baseRate: false });
      if (!(await isIdentified(freed, profileAt))) return unidentified;
      if (showsEnhancedPeople(freed)) estimate = freed;
    }
    const { gains } = estimate.space.free;
    if (this.mayShift && !isClear(estimate, ({ occasionMean }) => occasionMean))
      estimate = await this.fit({ ...assumed.mixture, occasionMean: 0 }, { gains, occasionMean: false });
    if (!estimate.converged) return { withheld: UNCONVERGED, converged: false };
    if (hasSwitchedLabels(estimate.mixture)) return unidentified;
    const isBiased = gains && start.dimensions.length > 1;
    return { estimate: isBiased ? await debias(this.cohort, estimate, this.onPass) : estimate };
  }

  private fit(from: Mixture, free: Partial<FreeParts> = {}, tolerance: number = FINE): Promise<Estimate> {
    const { cohort, mayShift, onPass } = this;
    const usual = { baseRate: true, abilities: !cohort.invitation, gains: false, occasionMean: mayShift };
    return maximise(cohort, new ParameterSpace(from, { ...usual, ...free }), tolerance, onPass);
  }
}

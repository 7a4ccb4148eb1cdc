import { LEAST_FORECAST_CHANCE, type NormalisedPosterior } from "@thetakit/estimation/internal";
import type { SelectionContext } from "../selector.js";
import { observedInformation } from "./test-information.js";

/** Keeps round-off from putting a bound below its merit. */
const ROUND_OFF = 1 + 1e-12;

/**
 * Σ p(u)·Jᵤ(μᵤ): answer u has posterior chance p(u) and observed information Jᵤ, and leaves the posterior mean μᵤ.
 * Candidates are given by their place in the context's list.
 */
export class PredictiveInformation {
  private readonly ceilings: Float64Array;

  constructor(
    private readonly context: SelectionContext,
    private readonly posterior: NormalisedPosterior,
  ) {
    const { bank, candidates } = context;
    this.ceilings = new Float64Array(candidates).map((item) => bank.curves[item].informationBound);
  }

  update(): void {
    this.posterior.update();
  }

  merit(place: number): number {
    const item = this.context.candidates[place];
    let sum = 0;
    for (let u = 0; u < this.context.bank.curves[item].categories; u++) sum += this.term(item, u);
    return sum;
  }

  /**
   * False only if the candidate's merit is below this one. Every answer starts at the most that its J can be, and
   * each in turn, the likelier extreme first, is then lowered to its own.
   */
  canReach(place: number, merit: number): boolean {
    const ceiling = this.ceilings[place];
    let bound = ceiling * ROUND_OFF;
    if (bound < merit) return false;
    const item = this.context.candidates[place];
    const { categories, location } = this.context.bank.curves[item];
    const isEasy = location < this.posterior.mean;
    for (let k = 0; k < categories && bound >= merit; k++) {
      const term = this.term(item, isEasy ? categories - 1 - k : k);
      bound += term - this.posterior.chance * ceiling;
    }
    return bound >= merit;
  }

  private term(item: number, response: number): number {
    const { posterior } = this;
    posterior.forecast(item, response);
    if (!(posterior.chance > LEAST_FORECAST_CHANCE)) return 0;
    const curve = this.context.bank.curves[item];
    return posterior.chance * observedInformation(curve, posterior.mean + posterior.shift, response);
  }
}

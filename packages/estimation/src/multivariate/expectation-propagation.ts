import type { AbilityModel } from "./ability-model.js";
import { BivariateNormal, logPartition } from "./bivariate-normal.js";
import { JointNormal } from "./joint-normal.js";
import { MultivariateNormal } from "./normal.js";
import { FULL_PRECISION, type Precision } from "./precision.js";
import { Site } from "./site.js";
import type { TabulatedLikelihood } from "./tabulated-likelihood.js";

/** Sites still moving after this many sweeps are oscillating, and from then on move half way. */
const UNDAMPED_SWEEPS = 6;
const MOST_SWEEPS = 40;
/** A cavity with more than this multiple of the prior's variance is too near improper to integrate. */
const WIDEST_CAVITY = 4;

/**
 * A model's posterior and evidence by expectation propagation (Minka, 2001). Each dimension's likelihood is
 * replaced by a normal site on its (θ, η), chosen so that, beside all the other sites, it gives the same mass,
 * mean and covariance as the likelihood itself. With one dimension that is exact.
 *
 * Guessing can give a site negative precision, and rarely that leaves another with no proper cavity. The person
 * is then fitted afresh with no negative precision allowed, which cannot fail.
 */
export class ExpectationPropagation {
  /** ln p(answers) */
  logEvidence = 0;
  readonly posterior: JointNormal;
  private readonly prior: MultivariateNormal;
  private readonly sites: Site[];
  private clipsPrecision = false;
  private readonly marginal = new BivariateNormal();
  private readonly marginalNatural = new BivariateNormal();
  private readonly cavity = new BivariateNormal();
  private readonly cavityNatural = new BivariateNormal();
  private readonly target = new BivariateNormal();
  private readonly change = new BivariateNormal();

  constructor(
    private readonly likelihood: TabulatedLikelihood,
    model: Required<AbilityModel>,
    private readonly precision: Precision = FULL_PRECISION,
  ) {
    this.prior = new MultivariateNormal(model);
    this.posterior = new JointNormal(this.prior);
    this.sites = likelihood.dimensions.map((dimension) => new Site(dimension, model.link, precision));
  }

  /** Fits the answers that the likelihood holds, keeping nothing from before. */
  start(): void {
    this.clear(false);
    this.sweep(0);
  }

  /** Takes in the answers that the likelihood has gained on one dimension. */
  update(dimension: number): void {
    this.sites[dimension].isFitted = false;
    this.sweep(dimension);
  }

  /** Writes the predictive probability of each response to each verification item, laid out as `PoolRows`. */
  forecast(probabilities: Float64Array): void {
    const { marginal, sites } = this;
    const { grids } = this.likelihood;
    for (let k = 0; k < sites.length; k++) {
      const { from } = grids.rows.blocks[k];
      this.posterior.readMarginal(k, marginal);
      if (this.precision.takesShortcuts)
        grids.forecastTable(0, k).expectNormal(marginal.theta, marginal.thetaTheta, probabilities, from);
      else sites[k].forecast(marginal, probabilities, from);
    }
  }

  /** The derivative of `logEvidence` by a rise in every ability on the verification test. It needs full precision. */
  shiftSlope(): number {
    let slope = 0;
    for (const [k, site] of this.sites.entries()) {
      this.posterior.readMarginal(k, this.marginal);
      slope += site.verificationScore(this.marginal);
    }
    return slope;
  }

  private clear(clipsPrecision: boolean): void {
    this.clipsPrecision = clipsPrecision;
    this.logEvidence = 0;
    this.posterior.reset();
    for (const site of this.sites) site.clear();
  }

  /** Goes round the sites from `first`, fitting those that need it, until none does. */
  private sweep(first: number): void {
    const { sites } = this;
    const count = sites.length;
    for (let visit = 0, converged = 0; converged < count && visit < MOST_SWEEPS * count; visit++) {
      const dimension = (first + visit) % count;
      this.posterior.readMarginal(dimension, this.marginal);
      if (sites[dimension].matches(this.marginal)) converged++;
      else if (this.fit(dimension, visit < UNDAMPED_SWEEPS * count ? 1 : 0.5)) converged = 0;
      else {
        this.clear(true);
        this.sweep(0);
        return;
      }
    }
  }

  /** Moves a site `share` of the way to its best fit, given `marginal`. False if it has no usable cavity. */
  private fit(dimension: number, share: number): boolean {
    const { marginal, marginalNatural, cavity, cavityNatural, target, change } = this;
    const site = this.sites[dimension];
    marginalNatural.invert(marginal);
    cavityNatural.combine(marginalNatural, -1, site.natural);
    cavity.invert(cavityNatural);
    // With clipped precisions only rounding can spoil a cavity, and the site is left as it is.
    if (!this.isUsable(cavity, dimension)) return this.clipsPrecision;

    const { tilted, fitted } = site;
    const { nodes } = tilted;
    if (!(this.precision.takesShortcuts && nodes.reweight(cavityNatural)))
      tilted.integrate(cavity, cavityNatural, marginal);
    target.invert(nodes.moments);
    if (this.clipsPrecision) {
      change.combine(target, -1, cavityNatural);
      change.dropNegativeEigenvalues();
      target.combine(cavityNatural, 1, change);
      target.multiplyVector(nodes.moments);
    }
    fitted.invert(target);
    change.combine(target, -1, marginalNatural);
    target.combine(marginalNatural, share, change);
    site.natural.combine(target, -1, cavityNatural);
    site.isFitted = true;

    // ln p(answers) = Σ site scales + the log partition of the posterior less the prior's. Only this pair's part moves.
    change.invert(target);
    const partition = logPartition(change, target);
    const logScale = nodes.logIntegral - partition;
    this.logEvidence += logScale - site.logScale + partition - logPartition(marginal, marginalNatural);
    site.logScale = logScale;
    change.combine(change, -1, marginal);
    this.posterior.moveMarginal(dimension, marginalNatural, change);
    return true;
  }

  private isUsable(cavity: BivariateNormal, dimension: number): boolean {
    const { prior } = this;
    return (
      cavity.isPositiveDefinite &&
      cavity.thetaTheta < WIDEST_CAVITY * prior.sd(dimension) ** 2 &&
      cavity.etaEta < WIDEST_CAVITY * prior.sd(this.sites.length + dimension) ** 2
    );
  }
}

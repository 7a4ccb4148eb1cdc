import { MultivariateNormal } from "@thetakit/estimation/internal";
import { Matrix } from "ml-matrix";
import { gainModelOf, regressGains, symmetricPart, toMatrix } from "../population/gain-regression.js";
import { enhancedModel } from "../population/models.js";
import type { GainModel, ResolvedPopulation } from "../population/population.js";

/** A population, and the share of it that is enhanced. */
export interface Mixture extends ResolvedPopulation {
  readonly baseRate: number;
}

/** Which parts of a mixture are estimated. `occasionSd` always is. */
export interface FreeParts {
  readonly baseRate: boolean;
  readonly abilities: boolean;
  readonly gains: boolean;
  readonly occasionMean: boolean;
}

/** Where the priors of these two are centred. That of `occasionMean` is on 0, and the others on the start. */
export const USUAL = { baseRate: 0.05, occasionSd: 0.25 } as const;

/** The places of two parameters. A space whose base rate is fixed lacks the second. */
export const LOG_OCCASION_SD = 0;
export const LOG_ODDS = 1;

/** Standard deviations of the normal priors. */
const PRIOR_SD = {
  /** Of the log odds. */
  baseRate: 3,
  /** Of its logarithm. */
  occasionSd: 1,
  /** In the first dimension's standard deviations. */
  occasionMean: 0.3,
  /** Of means and Cholesky factors, in the start's standard deviations: next to no prior. */
  abilities: 2,
  /** Of the logarithm of a factor on all gains. The rest describe their shape, and are held much closer. */
  gainSize: 1,
  /** In η's standard deviations: all dimensions together, and each apart from the others. */
  commonGain: 0.15,
  ownGain: 0.4,
  /** Of the multiple of the regression on abilities. */
  gainSlopes: 0.15,
  /** Of the logarithm of a spread: all dimensions together, and each apart from the others. */
  commonSpread: 0.1,
  ownSpread: 0.1,
} as const;

/** Hands out the next parameter, noting its prior and, unless that is 0, its value at the start. */
type Take = (priorSd: number, atStart?: number) => number;

function movedAbilities(start: Mixture, take: Take): Pick<Mixture, "mean" | "covariance"> {
  const normal = new MultivariateNormal(start);
  const factor = Matrix.zeros(normal.size, normal.size);
  const change = Matrix.zeros(normal.size, normal.size);
  for (let i = 0; i < normal.size; i++) {
    for (let j = 0; j <= i; j++) {
      factor.set(i, j, normal.factor[i * normal.size + j]);
      change.set(i, j, i === j ? Math.exp(take(PRIOR_SD.abilities)) : take(PRIOR_SD.abilities));
    }
  }
  const moved = factor.mmul(change);
  return {
    mean: start.mean.map((mean, k) => mean + normal.sd(k) * take(PRIOR_SD.abilities)),
    covariance: symmetricPart(moved.mmul(moved.transpose())).to2DArray(),
  };
}

/** The model of gains that are `factor` times as large. */
function multiplied({ link, mean, covariance, crossCovariance }: GainModel, factor: number): GainModel {
  const [scale, shift] = link === "log" ? [1, Math.log(factor)] : [Math.sqrt(factor), 0];
  return {
    link,
    mean: mean.map((eta) => scale * eta + shift),
    covariance: toMatrix(covariance)
      .mul(scale ** 2)
      .to2DArray(),
    crossCovariance: toMatrix(crossCovariance).mul(scale).to2DArray(),
  };
}

/**
 * A few hundred enhanced people cannot support a free covariance of gains, so the start's pattern is kept and
 * rescaled: the regression on abilities, each residual, and the part of the residuals that all dimensions share.
 */
function movedGains(start: Mixture, abilities: Pick<Mixture, "mean" | "covariance">, take: Take): GainModel {
  const gain = multiplied(start.gain, Math.exp(take(PRIOR_SD.gainSize)));
  const { slopes, residual } = regressGains(enhancedModel({ ...start, gain }));
  const common = take(PRIOR_SD.commonGain);
  const mean = gain.mean.map(
    (eta, k) => eta + Math.sqrt(gain.covariance[k][k]) * (common + take(PRIOR_SD.ownGain)),
  );
  slopes.mul(1 + take(PRIOR_SD.gainSlopes));
  const withTotal = toMatrix([residual.sum("row")]);
  const shared = Math.expm1(2 * take(PRIOR_SD.commonSpread)) / residual.sum();
  residual.add(withTotal.transpose().mmul(withTotal).mul(shared));
  const spread = take(PRIOR_SD.commonSpread);
  const scales = mean.map(() => Math.exp(spread + take(PRIOR_SD.ownSpread)));
  residual.mulRowVector(scales).mulColumnVector(scales);
  const intercept = Matrix.columnVector(mean).sub(slopes.mmul(Matrix.columnVector([...abilities.mean])));
  return gainModelOf({ intercept, slopes, residual }, abilities, gain.link);
}

/** Mixtures as points in a space with no bounds, whose origin is the centre of the priors. */
export class ParameterSpace {
  readonly priorSds: number[] = [];
  readonly startingPoint: number[] = [];

  constructor(
    readonly start: Mixture,
    readonly free: FreeParts,
  ) {
    this.build((priorSd, atStart = 0) => {
      this.startingPoint.push(atStart);
      this.priorSds.push(priorSd);
      return 0;
    });
  }

  mixtureAt(point: readonly number[]): Mixture {
    let next = 0;
    return this.build(() => point[next++]);
  }

  private build(take: Take): Mixture {
    const { start, free } = this;
    const oddsOf = (rate: number): number => rate / (1 - rate);
    const aboutUsual = (usual: number, priorSd: number, atStart: number): number =>
      usual * Math.exp(take(priorSd, Math.log(atStart / usual)));
    const occasionSd = aboutUsual(USUAL.occasionSd, PRIOR_SD.occasionSd, start.occasionSd);
    const odds = free.baseRate
      ? aboutUsual(oddsOf(USUAL.baseRate), PRIOR_SD.baseRate, oddsOf(start.baseRate))
      : oddsOf(start.baseRate);
    const unit = Math.sqrt(start.covariance[0][0]);
    const occasionMean = free.occasionMean
      ? unit * take(PRIOR_SD.occasionMean, start.occasionMean / unit)
      : start.occasionMean;
    const abilities = free.abilities ? movedAbilities(start, take) : start;
    const gain = movedGains(start, abilities, free.gains ? take : (): number => 0);
    return { ...start, ...abilities, baseRate: odds / (1 + odds), occasionSd, occasionMean, gain };
  }
}

const DIFFERENCE_STEP = 1e-5;

/** By parameter, the derivatives of a list of numbers that depends on the mixture. */
export function derivatives(
  space: ParameterSpace,
  point: readonly number[],
  of: (mixture: Mixture) => number[],
): number[][] {
  const here = of(space.mixtureAt(point));
  return point.map((value, p) =>
    of(space.mixtureAt(point.with(p, value + DIFFERENCE_STEP))).map(
      (there, k) => (there - here[k]) / DIFFERENCE_STEP,
    ),
  );
}

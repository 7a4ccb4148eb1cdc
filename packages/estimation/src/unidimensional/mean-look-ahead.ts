import type { GridPosterior } from "./grid-posterior.js";
import { type Band, type LookAhead, Sway } from "./look-ahead.js";
import { PosteriorShares } from "./posterior-shares.js";

/** After a rarer answer, the nodes that the shares leave out could matter. */
const LEAST_CHANCE = 1e-3;

/**
 * The posterior mean after one more answer. With x = θ − mean, answer u moves it by E[x·Pᵤ]/E[Pᵤ], and the numerators
 * sum to 0. With V the variance and G the limit on J, E[Pᵤ] ≥ Pᵤ·exp(−G·V/2) by Jensen's inequality; and by Taylor's
 * theorem Σ|E[x·Pᵤ]| ≤ 2v·V + G·E|x|³, since Σ|Pᵤ′| = 2v and Σ|Pᵤ″| ≤ 2G.
 */
export class MeanLookAhead implements LookAhead {
  readonly range: readonly [number, number];
  readonly from = -Infinity;
  readonly to = Infinity;
  readonly down = new Sway();
  readonly up = new Sway();
  readonly leapChance = -Infinity;
  private readonly shares: PosteriorShares;
  /** The mean less the θ of the last update, and E|x|³. */
  private offset = Number.NaN;
  private cubes = Number.NaN;

  constructor(private readonly posterior: GridPosterior) {
    this.range = [posterior.nodes[0], posterior.nodes[posterior.nodes.length - 1]];
    this.shares = new PosteriorShares(posterior);
  }

  update(theta: number): void {
    this.shares.update();
    const { nodes, weights, first, last, mean } = this.shares;
    let cubes = 0;
    for (let g = first; g <= last; g++) {
      const distance = Math.abs(nodes[g] - mean);
      cubes += weights[g] * distance * distance * distance;
    }
    this.cubes = cubes;
    this.offset = mean - theta;
  }

  aim({ sharpness, information: bend }: Band): void {
    const { down, up, offset, cubes } = this;
    const { variance } = this.shares;

    const half = Math.exp((bend * variance) / 2 + sharpness * Math.abs(offset)) / 2;
    const base = half * bend * (cubes + 2 * variance * Math.abs(offset));
    down.rate = up.rate = 2 * half * variance;
    down.base = base + Math.max(-offset, 0);
    up.base = base + Math.max(offset, 0);
  }

  thetaIf(item: number, response: number): number {
    const { shares } = this;
    shares.forecast(item, response);
    return shares.chance > LEAST_CHANCE ? shares.mean + shares.shift : this.posterior.meanIf(item, response);
  }
}

import { MultivariateNormal } from "@thetakit/estimation/internal";
import { Random } from "@thetakit/irt-core";
import { gainModelOf, regressGains } from "./gain-regression.js";
import { gainLinks } from "./models.js";
import type { GainLink, GainModel, ResolvedAbilities } from "./population.js";
import { SurrogateGenerator } from "./surrogate.js";

const DRAWS = 50_000;
const SEED = 2001;

/**
 * The normal model that fits the surrogate generator's gains; always the same for the same abilities.
 * It keeps the sampled regression on abilities, since the sampled covariances, put beside the exact Φ, can be
 * indefinite.
 */
export function surrogateGainModel(abilities: ResolvedAbilities, link: GainLink): GainModel {
  const count = abilities.dimensions.length;
  const people = new MultivariateNormal(abilities);
  const generator = new SurrogateGenerator(abilities);
  const random = new Random(SEED, "gain model");
  const draw = new Float64Array(2 * count);
  const gains = new Float64Array(count);
  const sums = new Float64Array(2 * count);
  const products = Array.from(sums, () => new Float64Array(2 * count));
  for (let n = 0; n < DRAWS; n++) {
    people.draw(random, draw);
    generator.drawGains(draw, random, gains);
    for (let k = 0; k < count; k++) draw[count + k] = gainLinks[link].inverse(gains[k]);
    for (let i = 0; i < draw.length; i++) {
      sums[i] += draw[i];
      for (let j = 0; j <= i; j++) products[i][j] += draw[i] * draw[j];
    }
  }
  const mean = Array.from(sums, (sum) => sum / DRAWS);
  const covariance = mean.map((first, i) =>
    mean.map((second, j) => products[Math.max(i, j)][Math.min(i, j)] / DRAWS - first * second),
  );
  return gainModelOf(regressGains({ mean, covariance }), abilities, link);
}

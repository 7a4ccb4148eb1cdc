import { MultivariateNormal } from "@thetakit/estimation/internal";
import type { Random } from "@thetakit/irt-core";
import { authenticModel, enhancedModel, type LinkedModel } from "./models.js";
import type { ResolvedPopulation } from "./population.js";
import { SurrogateGenerator } from "./surrogate.js";

export type Group = "authentic" | "enhanced";

/** Where enhanced people's gains come from: the population's `gain`, or the paper's generator. */
export type GainSource = "model" | "surrogate";

/** Simulated people. Each `draw` overwrites the three arrays, which follow the population's dimensions. */
export class PeopleSampler {
  /** The abilities at which initial items are answered. */
  readonly initial: Float64Array;
  /** The abilities at which verification items are answered. */
  readonly verification: Float64Array;
  /** The gain of an enhanced person, or the day-to-day change of an authentic one. */
  readonly change: Float64Array;
  private readonly models: Record<Group, LinkedModel>;
  private readonly priors: Record<Group, MultivariateNormal>;
  private readonly surrogates: SurrogateGenerator | undefined;
  private readonly latent: Float64Array;

  /** By default gains come from the generator if the population's were derived from it. */
  constructor(
    private readonly population: ResolvedPopulation,
    gains: GainSource = population.gainAssumed ? "surrogate" : "model",
  ) {
    const count = population.dimensions.length;
    this.initial = new Float64Array(count);
    this.verification = new Float64Array(count);
    this.change = new Float64Array(count);
    this.latent = new Float64Array(2 * count);
    this.models = { authentic: authenticModel(population), enhanced: enhancedModel(population) };
    this.priors = {
      authentic: new MultivariateNormal(this.models.authentic),
      enhanced: new MultivariateNormal(this.models.enhanced),
    };
    this.surrogates = gains === "surrogate" ? new SurrogateGenerator(population) : undefined;
  }

  draw(group: Group, random: Random): void {
    const { latent, change } = this;
    const count = change.length;
    this.priors[group].draw(random, latent);
    if (group === "enhanced" && this.surrogates) this.surrogates.drawGains(latent, random, change);
    else for (let k = 0; k < count; k++) change[k] = this.models[group].link.value(latent[count + k]);
    for (let k = 0; k < count; k++) {
      this.initial[k] = latent[k] + change[k];
      this.verification[k] = latent[k] + this.population.occasionMean;
    }
  }
}

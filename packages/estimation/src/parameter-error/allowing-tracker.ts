import type { Answers } from "@thetakit/irt-core";
import type { AbilityTracker, Estimate } from "../unidimensional/estimator.js";
import type { ParameterAllowance } from "./allowance.js";

/** An estimator whose reported standard errors allow for error in the items. Its provisional figures, and so the choice of items, do not. */
export class AllowingTracker implements AbilityTracker {
  readonly answers: Answers;
  readonly range: AbilityTracker["range"];
  readonly thetaIfWithin: AbilityTracker["thetaIfWithin"];

  constructor(
    private readonly plain: AbilityTracker,
    private readonly allowance: ParameterAllowance,
  ) {
    this.answers = plain.answers;
    this.range = plain.range;
    this.thetaIfWithin = plain.thetaIfWithin?.bind(plain);
  }

  get theta(): number {
    return this.plain.theta;
  }

  reset(): void {
    this.plain.reset();
  }

  add(item: number, response: number): void {
    this.plain.add(item, response);
  }

  provisionalSe(): number {
    return this.plain.provisionalSe();
  }

  thetaIf(item: number, response: number): number {
    return this.plain.thetaIf(item, response);
  }

  estimate(): Estimate {
    return this.allowance.widen(this.plain.estimate(), this.answers);
  }

  score(answers: Answers): Estimate {
    return this.allowance.widen(this.plain.score(answers), answers);
  }
}

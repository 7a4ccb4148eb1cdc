/** A normal prior. */
export interface NormalPrior {
  readonly mean: number;
  readonly sd: number;
  /** For slopes: the mean and SD are multiples of the test's typical slope, which is estimated too. */
  readonly isRelative?: boolean;
}

export interface FreeParameter {
  /** Items that ask for the same key share the parameter. */
  readonly key: string;
  /** Whose it is. A Newton step is taken in each owner's parameters together. */
  readonly owner: string;
  readonly start: number;
  readonly prior?: NormalPrior;
}

/** The parameters to estimate. Elsewhere each is its index here. */
export class ParameterList {
  readonly all: FreeParameter[] = [];
  private readonly indexByKey = new Map<string, number>();

  add(parameter: FreeParameter): number {
    if (!this.indexByKey.has(parameter.key)) this.indexByKey.set(parameter.key, this.all.push(parameter) - 1);
    return this.indexByKey.get(parameter.key) as number;
  }
}

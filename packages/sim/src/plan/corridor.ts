/** Bounds relative to their last cut: after n answers they are cut − below[n] and cut + above[n]. */
export interface Corridor {
  /** The first step at which anyone is decided. */
  readonly first: number;
  readonly below: Float64Array;
  readonly above: Float64Array;
  /** True if a retest also needs the proctored answers to point to help. */
  readonly needsRise?: boolean;
}

/** People's whole tests. */
export interface Paths {
  /** By person and step, the evidence. */
  readonly paths: ArrayLike<number>;
  /** By person and step, 1 where the proctored answers point to help. */
  readonly rises?: ArrayLike<number>;
  /** By person, the step at which a guarantee's bet was won. */
  readonly provenAfter?: ArrayLike<number>;
}

/**
 * Raising a corridor can only turn a retest into a confirmation, so each path has one critical cut, below which it
 * ends in retest: the highest at which it passes the upper bound before it has touched the lower one. Under a
 * guarantee the lower one counts only from the step of proof, and someone never proven is retested at any cut.
 */
export function criticalCuts(
  { first, below, above, needsRise }: Corridor,
  { paths, rises, provenAfter }: Paths,
  people: readonly number[],
): Float64Array {
  const width = below.length;
  const cuts = new Float64Array(people.length);
  for (let k = 0; k < people.length; k++) {
    const proven = provenAfter?.[people[k]] ?? 0;
    let critical = proven < width ? -Infinity : Infinity;
    let unconfirmed = Infinity;
    for (let step = first; step < width && unconfirmed > critical; step++) {
      const evidence = paths[people[k] * width + step];
      if (!needsRise || rises?.[people[k] * width + step])
        critical = Math.max(critical, Math.min(evidence - above[step], unconfirmed));
      if (step >= proven) unconfirmed = Math.min(unconfirmed, evidence + below[step]);
    }
    cuts[k] = critical;
  }
  return cuts;
}

/** How many answers a person gives under a corridor around `cut` that needs no rise. */
export function lengthWithin(
  { first, below, above }: Corridor,
  cut: number,
  paths: Float64Array,
  person: number,
): number {
  const last = below.length - 1;
  for (let step = first; step < last; step++) {
    const evidence = paths[person * (last + 1) + step];
    if (evidence <= cut - below[step] || evidence > cut + above[step]) return step;
  }
  return last;
}

/**
 * The lowest cut that new people are expected to exceed at no more than `rate`: the kth highest of n gives k/(n + 1).
 * If those whom no cut would spare are more than that, it adds nobody to them.
 */
export function cutFor(values: Float64Array, rate: number): number {
  const unspared = values.reduce((count, value) => count + Number(value === Infinity), 0);
  const rank = Math.max(Math.floor(rate * (values.length + 1)), unspared + 1);
  return values.slice().sort()[values.length - rank] ?? -Infinity;
}
